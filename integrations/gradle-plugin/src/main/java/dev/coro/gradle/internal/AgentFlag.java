package dev.coro.gradle.internal;

import java.util.List;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.process.CommandLineArgumentProvider;
import org.gradle.process.JavaForkOptions;

/** The agent's flag. The build cache sees the jar's content, and not its place on this machine. */
public final class AgentFlag implements CommandLineArgumentProvider {
  private final FileCollection jar;
  private final Provider<String> options;

  AgentFlag(FileCollection jar, Provider<String> options) {
    this.jar = jar;
    this.options = options.map(String::strip).orElse("");
  }

  @Classpath
  public FileCollection getJar() {
    return jar;
  }

  @Input
  public Provider<String> getOptions() {
    return options;
  }

  @Override
  public List<String> asArguments() {
    String text = options.get();
    return List.of("-javaagent:" + jar.getSingleFile() + (text.isEmpty() ? "" : "=" + text));
  }

  /** Makes it the task's last flag, once. */
  void putLast(JavaForkOptions task) {
    task.getJvmArgumentProviders().remove(this);
    task.getJvmArgumentProviders().add(this);
  }
}
