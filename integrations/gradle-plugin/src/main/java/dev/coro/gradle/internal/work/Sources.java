package dev.coro.gradle.internal.work;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/**
 * What a job reads.
 *
 * @param classPath the libraries, and then what is only compiled against
 */
public record Sources(File input, Libraries libraries, List<File> classPath)
    implements Serializable {}
