package dev.coro.benchmarks.startup;

import java.nio.file.Path;
import java.util.List;

/**
 * Something to launch.
 *
 * @param jar its own classes as javac left them, which need coro's agent
 * @param wovenJar the same classes woven ahead of time, which need no agent
 * @param libraries the rest of its class path
 * @param command its main class and arguments
 */
record Program(Path jar, Path wovenJar, List<Path> libraries, List<String> command) {}
