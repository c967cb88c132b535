package dev.coro.gradle.internal;

import dev.coro.gradle.CoroExtension;
import dev.coro.gradle.internal.tasks.CheckTask;
import dev.coro.gradle.internal.tasks.LinkTask;
import dev.coro.gradle.internal.tasks.ProgramTask;
import dev.coro.gradle.internal.tasks.WeaveTask;
import dev.coro.gradle.internal.work.Libraries;
import java.util.function.Consumer;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.RegularFile;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.jvm.tasks.Jar;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Registers the tasks. Nothing is configured or resolved until one of them is asked for. */
final class Tasks {
  private final Project project;
  private final CoroExtension settings;
  private final FileCollection agent;
  private final DirectoryProperty build;
  private final Configuration runtime;
  private final Provider<Libraries> libraries;
  private final Provider<String> jarName;

  Tasks(Project project, CoroExtension settings, FileCollection agent) {
    this.project = project;
    this.settings = settings;
    this.agent = agent;
    this.build = project.getLayout().getBuildDirectory();
    this.runtime = configuration(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME);
    this.libraries =
        runtime
            .getIncoming()
            .getArtifacts()
            .getResolvedArtifacts()
            .map(Libraries::of) // apart, since the configuration cache cannot hold an artifact
            .zip(settings.getDependencies(), Libraries::naming);
    TaskProvider<Jar> jar = project.getTasks().named(JavaPlugin.JAR_TASK_NAME, Jar.class);
    settings.getInput().convention(jar.flatMap(Jar::getArchiveFile));
    this.jarName = settings.getInput().getLocationOnly().map(file -> file.getAsFile().getName());
  }

  void addCheck() {
    TaskProvider<CheckTask> check =
        register(
            "coroCheck",
            CheckTask.class,
            task -> {
              task.setGroup("verification");
              task.setDescription("Fails if the project has a wait that is certain to fail.");
              task.getExcludes().set(settings.getExcludes());
              task.getReport().set(build.file("reports/coro/check.txt"));
            });
    project.getTasks().named("check", task -> task.dependsOn(check));
  }

  /** Returns the class path of the woven program. */
  FileCollection addWeave() {
    Provider<Directory> folder = build.dir("coro/woven");
    TaskProvider<WeaveTask> weave =
        register(
            "coroWeave",
            WeaveTask.class,
            task -> {
              task.setGroup("build");
              task.setDescription("Weaves the jar, its modules and the named dependencies.");
              task.getExcludes().set(settings.getExcludes());
              task.getSaves().set(settings.getSaves());
              task.getFolder().set(folder);
            });
    return project
        .files(
            folder.zip(jarName, Directory::file),
            libraries.zip(folder, (all, woven) -> all.wovenIn(woven.getAsFile())))
        .builtBy(weave);
  }

  /** Returns the class path of the linked program. */
  FileCollection addLink() {
    Provider<RegularFile> jar = build.dir("coro/linked").zip(jarName, Directory::file);
    TaskProvider<LinkTask> link =
        register(
            "coroLink",
            LinkTask.class,
            task -> {
              task.setGroup("build");
              task.setDescription("Links the jar, its modules and the named dependencies.");
              task.getTarget().set(settings.getTarget());
              task.getStripNames().set(settings.getStripNames());
              task.getJar().set(jar);
            });
    project
        .getConfigurations()
        .consumable(
            "coroLinked",
            linked -> {
              linked.setDescription("The jar of coroLink, for another module.");
              linked.setVisible(false); // or assemble would link
              linked.getOutgoing().artifact(jar, artifact -> artifact.builtBy(link));
            });
    return project.files(jar, libraries.map(Libraries::outsideLink)).builtBy(link);
  }

  private <T extends ProgramTask> TaskProvider<T> register(
      String name, Class<T> type, Consumer<T> more) {
    JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
    JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
    return project
        .getTasks()
        .register(
            name,
            type,
            task -> {
              task.getAgent().from(agent);
              task.getLauncher().set(toolchains.launcherFor(java.getToolchain()));
              task.getInput().set(settings.getInput());
              task.getLibraries().set(libraries);
              task.getClasspath()
                  .from(runtime, configuration(JavaPlugin.COMPILE_CLASSPATH_CONFIGURATION_NAME));
              more.accept(task);
            });
  }

  private Configuration configuration(String name) {
    return project.getConfigurations().getByName(name);
  }
}
