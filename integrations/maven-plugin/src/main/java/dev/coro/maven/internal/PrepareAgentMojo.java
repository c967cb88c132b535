package dev.coro.maven.internal;

import java.io.File;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Adds the agent's flag to the property that Surefire and Failsafe pass to their JVMs. It goes
 * last, and JaCoCo puts its own first, so the two are in the right order whichever goal runs first.
 */
@Mojo(name = "prepare-agent", defaultPhase = LifecyclePhase.INITIALIZE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters
public final class PrepareAgentMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${plugin.artifactMap}", readonly = true, required = true)
  private Map<String, Artifact> pluginArtifacts;

  /** The property to add the flag to. */
  @Parameter(property = "coro.propertyName", defaultValue = "argLine")
  private String propertyName;

  /** The agent's options, such as {@code include=com.example,verbose}. */
  @Parameter(property = "coro.options")
  private @Nullable String options;

  /** Leaves the flag out. The property is still defined, for an argLine that refers to it. */
  @Parameter(property = "coro.skip", defaultValue = "false")
  private boolean skip;

  @Override
  public void execute() {
    Properties properties = project.getProperties();
    String value = properties.getProperty(propertyName, "");
    if (!skip && !value.contains(flag())) {
      value = (value + " " + flag()).strip();
    }
    properties.setProperty(propertyName, value);
    if (!skip && isOverridden()) {
      String reference = "@{" + propertyName + "}";
      getLog()
          .warn(
              "-D"
                  + propertyName
                  + " overrides the property that holds the agent's flag, so the tests run with no"
                  + " agent, unless their <argLine> has "
                  + reference
                  + ". Keep both with '-D"
                  + propertyName
                  + "="
                  + reference
                  + " YOUR FLAGS'.");
    } else {
      getLog().info(propertyName + " set to " + value);
    }
  }

  /** A property of the command line wins over the project's, which only {@code @{...}} reads. */
  private boolean isOverridden() {
    String given =
        session
            .getUserProperties()
            .getProperty(propertyName, session.getSystemProperties().getProperty(propertyName));
    return given != null
        && !given.contains("@{" + propertyName + "}")
        && !given.contains("coro-agent");
  }

  private String flag() {
    File jar = Objects.requireNonNull(pluginArtifacts.get("dev.coro:coro-agent")).getFile();
    String flag =
        "-javaagent:" + jar + (options == null || options.isBlank() ? "" : "=" + options.strip());
    char quote = flag.indexOf('"') < 0 ? '"' : '\'';
    return quote + flag + quote;
  }
}
