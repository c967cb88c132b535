package dev.coro.gradle;

import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.process.JavaForkOptions;

/**
 * The block {@code coro} of a build script. It configures the agent, and the tasks {@code
 * coroWeave}, {@code coroCheck} and {@code coroLink}. Only the plugin implements it.
 */
public interface CoroExtension {
  /** The agent's options, such as {@code include=com.example,verbose}. */
  Property<String> getOptions();

  /** The jar that the tasks read. By default it is that of the task {@code jar}. */
  RegularFileProperty getInput();

  /**
   * The libraries to weave or link too, each as {@code group:artifact}, or a local jar by the name
   * of its file. The build's own modules need not be named.
   */
  ListProperty<String> getDependencies();

  /** Packages and classes that {@code coroWeave} and {@code coroCheck} leave as they are. */
  ListProperty<String> getExcludes();

  /** Whether {@code coroWeave} adds what saved games need, even if no class in sight uses them. */
  Property<Boolean> getSaves();

  /**
   * What {@code coroLink} links for: {@code jvm}, the default, {@code teavm} or {@code android}.
   */
  Property<String> getTarget();

  /** Whether {@code coroLink} leaves out the names that traces and dumps show. */
  Property<Boolean> getStripNames();

  /** The input and its runtime class path, with the copies of {@code coroWeave} in their places. */
  FileCollection getWovenClasspath();

  /** The jar of {@code coroLink}, and then what it has not taken in of the runtime class path. */
  FileCollection getLinkedClasspath();

  /** Gives a task's JVM the agent, which {@code run} and the tests have already. */
  void applyTo(JavaForkOptions task);
}
