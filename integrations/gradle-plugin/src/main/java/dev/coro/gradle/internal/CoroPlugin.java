package dev.coro.gradle.internal;

import dev.coro.gradle.CoroExtension;
import dev.coro.internal.frame.Contract;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.testing.Test;

/** The plugin {@code dev.coro}. */
public final class CoroPlugin implements Plugin<Project> {
  /** The compiler folds the release in, so the class that names it is not needed at run time. */
  private static final String AGENT = "dev.coro:coro-agent:" + Contract.RELEASE;

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    Configuration agent = addDependency(project);
    ConfigurableFileCollection woven = project.files();
    ConfigurableFileCollection linked = project.files();
    Settings settings =
        (Settings)
            project
                .getExtensions()
                .create(CoroExtension.class, "coro", Settings.class, agent, woven, linked);
    Tasks tasks = new Tasks(project, settings, agent);
    tasks.addCheck();
    woven.from(tasks.addWeave());
    linked.from(tasks.addLink());
    // JaCoCo's agent has to come first, wherever in the script it is added.
    project.afterEvaluate(unused -> addAgent(project, settings));
  }

  /** Returns the agent's jar alone. */
  private static Configuration addDependency(Project project) {
    project.getDependencies().add(JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME, AGENT);
    // A library's own types may extend Behaviour, or take a Scope.
    project
        .getPluginManager()
        .withPlugin(
            "java-library",
            unused -> project.getDependencies().add(JavaPlugin.API_CONFIGURATION_NAME, AGENT));
    Configuration agent = project.getConfigurations().create("coroAgent");
    agent.setDescription("The jar of coro's agent, weaver and linker.");
    agent.setCanBeConsumed(false);
    agent.setTransitive(false);
    project.getDependencies().add(agent.getName(), AGENT);
    return agent;
  }

  private static void addAgent(Project project, Settings settings) {
    project.getTasks().withType(Test.class).configureEach(settings::applyTo);
    project
        .getTasks()
        .withType(JavaExec.class)
        .configureEach(
            task -> {
              if (task.getName().equals("run") || settings.isAppliedTo(task)) {
                settings.applyTo(task);
              }
            });
  }
}
