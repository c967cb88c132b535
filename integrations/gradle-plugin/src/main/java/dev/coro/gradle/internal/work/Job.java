package dev.coro.gradle.internal.work;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/** What a task asks of its worker. */
public sealed interface Job extends Serializable {
  record Weave(List<String> excludes, boolean saves, File folder) implements Job {}

  record Check(List<String> excludes, File report) implements Job {}

  record Link(String target, boolean stripsNames, File jar) implements Job {}
}
