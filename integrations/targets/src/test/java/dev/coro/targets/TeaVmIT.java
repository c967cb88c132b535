package dev.coro.targets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Outcome;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTool;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles a linked program to JavaScript, and runs it with the node that is on the PATH. */
class TeaVmIT {
  @TempDir Path folder;

  @Test
  void printsWhatItDoesUnderTheAgent() throws Exception {
    Program tour = Program.compile("Tour", folder);
    List<String> expected = tour.runUnderTheAgent();
    assertEquals(3, expected.stream().filter(line -> line.endsWith(" refused")).count());
    assertTrue(expected.containsAll(List.of("dump true true", "end")), expected::toString);

    compile(tour.link("--for", "teavm"), tour.main());
    ProcessBuilder node = new ProcessBuilder("node", "-e", "require('./classes.js').main([])");
    assertEquals(expected, Program.lines(Outcome.of(node.directory(folder.toFile()))));
  }

  private void compile(Path jar, String main) throws Exception {
    String path = jar + File.pathSeparator + System.getProperty("java.class.path");
    TeaVMTool compiler = new TeaVMTool();
    compiler.setClassPath(Stream.of(path.split(File.pathSeparator)).map(File::new).toList());
    compiler.setMainClass(main);
    compiler.setTargetDirectory(folder.toFile());
    compiler.setStrict(true);
    compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      compiler.setClassLoader(loader);
      compiler.generate();
    }
    List<Problem> problems = compiler.getProblemProvider().getSevereProblems();
    assertEquals(List.of(), problems.stream().map(TeaVmIT::describe).toList());
  }

  private static String describe(Problem problem) {
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return text.getText();
  }
}
