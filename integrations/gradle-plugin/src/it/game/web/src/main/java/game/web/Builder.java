package game.web;

import java.io.File;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;

/** Compiles what is on its own class path, as the builder of a libGDX project does. */
public class Builder {
  public static void main(String[] arguments) throws Exception {
    TeaVMTool tool = new TeaVMTool();
    tool.setMainClass(Launcher.class.getName());
    tool.setTargetDirectory(new File("build/js"));
    tool.setJsModuleType(JSModuleType.COMMON_JS);
    tool.generate();
    TeaVMProblemRenderer.describeProblems(
        tool.getDependencyInfo().getCallGraph(),
        tool.getProblemProvider(),
        new ConsoleTeaVMToolLog(false));
    System.exit(tool.getProblemProvider().getSevereProblems().isEmpty() ? 0 : 1);
  }
}
