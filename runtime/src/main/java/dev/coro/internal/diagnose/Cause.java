package dev.coro.internal.diagnose;

import dev.coro.internal.frame.Renaming;

/** Why a frame on the stack keeps a wait from suspending, and the way out. */
public enum Cause {
  CONSTRUCTOR(
      "is a constructor, which cannot be suspended",
      "Move the wait into a method that you call after construction, or into a static factory method."),
  STATIC_INITIALIZER(
      "is a static initializer, which cannot be suspended",
      "Move the wait into a method that a coroutine calls."),
  MONITOR(
      "holds a monitor (synchronized), which cannot be kept across a wait",
      "Move the wait out of the synchronized block or method; coroutines of one scheduler need no lock among themselves."),
  STREAM(
      "runs a stream, whose JDK code cannot be suspended",
      "Use a for loop in place of the stream."),
  REFLECTION(
      "makes a reflective call, which cannot be suspended",
      "Call the method directly or through an interface, or use Behaviour.startCoroutine(name)."),
  PROXY(
      "calls through a dynamic proxy, which cannot be suspended",
      "Call the real object, or implement the interface with a class or a lambda."),
  JDK_CALLBACK(
      "calls JDK code that calls back, and JDK code cannot be suspended",
      "Use a for loop or a plain call in place of the callback, or wait before or after it."),
  MOCKITO(
      "is called through a Mockito spy or stub, which cannot be suspended",
      "Use a real object for methods that wait, or stub the method so that it does not wait."),
  CONDITION(
      "is a condition, a CustomWait or an Ease, which the scheduler calls and cannot suspend",
      "Wait in the coroutine itself, in a loop."),
  EXCLUDED(
      "is in a class that the agent's include= or exclude= option leaves out",
      "Change the option so that the class is included."),
  OLD_CLASS_FILE(
      "is in a class file with no stack maps, which cannot be rewritten",
      "Use a build of it for Java 7 or later, or wait outside its callback."),
  TOO_LARGE(
      "is too large: with the code that saves it, it would pass the JVM's limit of 64 KB",
      "Split it into smaller methods."),
  NOT_REWRITTEN(
      "could not be rewritten",
      "Please report this to coro, and wait outside that method meanwhile."),
  HOT_SWAPPED(
      "did not lead to a wait when its class was loaded, and a hot swap cannot add that",
      "Restart the program."),
  CLOSED_MODULE(
      "is in a package that its module does not open to coro",
      "Add 'opens <package> to dev.coro;' to its module-info.java, or run with the agent."),
  NOT_WOVEN(
      "is in a class that was not woven for this wait",
      "Weave it together with the code that waits, or mark the method that it calls with @Yields and weave it again, or run with the agent."),
  LIBRARY_NOT_WOVEN(
      "is in a class that was not woven for this wait, in a library",
      "Weave it together with the code that waits: run 'java -jar coro-agent.jar weave LIB.jar OUT.jar --class-path ...' with your own classes on that class path, "
          + "or list the library under <dependencies> of the Maven plugin's weave goal. Or run with the agent."),
  ABSENT_TYPE(
      "has, or calls a method that has, a parameter or result whose class cannot be loaded, and such a call cannot be suspended",
      "Add that class, or wait in a method whose signature does not name it. " + Renaming.ADVICE),
  NO_RUNTIME(
      "is in a class whose loader does not find coro's runtime",
      "Let that loader load dev.coro and all packages below it."),
  NOT_SHOWN(
      "is in a class that the JVM did not show to the agent: it was loaded before the agent started, or by a class loader's own code while the agent was asking that loader about another class",
      "Put coro's -javaagent first, or load the class before that loader is first used, or weave it at build time."),
  OUT_OF_SIGHT(
      "calls a class whose waits the agent could not see when the caller was loaded",
      "Give the caller's class loader, or a parent of it, that class's jar or folder before the caller is loaded, or load both anew in a fresh loader."),
  UNFORESEEN(
      "makes a call that was not known to lead to a wait when its class was loaded",
      "If the code that waits is loaded later, as a plugin is, mark the method that is called here with @Yields. "
          + "If it is reached through a JDK method such as toString or Iterator.next, call it through an interface of your own.");

  private final String why;
  private final String fix;

  Cause(String why, String fix) {
    this.why = why;
    this.fix = fix;
  }

  /**
   * Returns two sentences: what is wrong, and the fix.
   *
   * @param subject the method in the way
   * @param detail goes into brackets, unless it is empty
   */
  public String explain(String subject, String detail) {
    return subject + " " + why + (detail.isEmpty() ? "" : " (" + detail + ")") + ". " + fix;
  }
}
