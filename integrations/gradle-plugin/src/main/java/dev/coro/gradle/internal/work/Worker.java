package dev.coro.gradle.internal.work;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Application;
import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.ahead.Review;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.LinkTarget;
import dev.coro.gradle.internal.work.Libraries.Library;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.gradle.api.tasks.VerificationException;

/** Does a job with the weaver or the linker. */
final class Worker {
  private final File input;
  private final Libraries libraries;
  private final List<Path> classPath;
  private final Warnings warnings;

  Worker(Sources sources) {
    this.input = sources.input();
    this.libraries = sources.libraries();
    this.classPath = withInput(sources.classPath().stream());
    this.warnings = new Warnings(libraries);
  }

  void run(Job job) {
    try {
      if (job instanceof Job.Weave weave) {
        weave(weave);
      } else if (job instanceof Job.Check check) {
        check(check);
      } else {
        link((Job.Link) job);
      }
    } catch (Refusal e) {
      throw new GradleException(Warnings.explain(String.valueOf(e.getMessage())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void weave(Job.Weave job) throws IOException {
    weave(job, input, new File(job.folder(), input.getName()), true);
    for (Library library : libraries.taken()) {
      weave(job, library.file(), libraries.copyOf(library, job.folder()), library.isModule());
    }
  }

  /** Only the user's own code is reviewed. */
  private void weave(Job.Weave job, File from, File to, boolean isOwn) throws IOException {
    try (Program program = open(from, job.excludes())) {
      if (job.saves()) {
        program.assumeSaves();
      }
      if (isOwn) {
        warnings.sayAll(program.review(), input);
      }
      program.weaveTo(to.toPath());
    }
  }

  private void check(Job.Check job) throws IOException {
    try (Program program = open(input, job.excludes())) {
      Review review = program.review();
      warnings.sayAllButFindings(review, input);
      List<String> findings = review.findings().stream().map(each -> each.describe("")).toList();
      Files.write(job.report().toPath(), findings);
      if (!findings.isEmpty()) {
        throw new VerificationException(
            "Waits that are certain to fail: "
                + findings.size()
                + ".\n"
                + String.join("\n", findings));
      }
    }
  }

  private void link(Job.Link job) throws IOException {
    LinkOptions options = new LinkOptions(LinkTarget.named(job.target()), job.stripsNames());
    List<Path> in = withInput(libraries.taken().stream().map(Library::file));
    try (Application application = Application.open(in, classPath, options, warnings::say)) {
      warnings.sayAll(application.review(), input);
      application.linkTo(job.jar().toPath());
    }
  }

  private Program open(File file, List<String> excludes) throws IOException {
    return Program.open(file.toPath(), classPath, Exclusions.of(excludes), warnings::say);
  }

  private List<Path> withInput(Stream<File> files) {
    return Stream.concat(Stream.of(input), files).map(File::toPath).toList();
  }
}
