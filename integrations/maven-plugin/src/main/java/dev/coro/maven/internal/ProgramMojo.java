package dev.coro.maven.internal;

import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.ahead.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that reads one folder or jar at a time, together with its class path. */
abstract class ProgramMojo extends ProjectMojo {
  /** Packages and classes to leave as they are. They match as for the agent's {@code exclude=}. */
  @Parameter(property = "coro.excludes")
  private List<@Nullable String> excludes = List.of();

  final Program open(Path path, List<String> classPath) throws IOException {
    List<Path> entries = classPath.stream().map(Path::of).toList();
    return Program.open(path, entries, Exclusions.of(texts(excludes)), getLog()::warn);
  }
}
