package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import dev.coro.testing.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Launches a JVM under JDI, and runs it from breakpoint to breakpoint in its class Main. */
final class Debugger implements AutoCloseable {
  private static final long PATIENCE_MILLIS = 300_000;

  private final VirtualMachine vm;
  private final ReferenceType main;

  Debugger(Path classes) throws Exception {
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("options").setValue('"' + AGENT + "\" -cp \"" + classes + '"');
    arguments.get("main").setValue("Main");
    vm = connector.launch(arguments);
    ClassPrepareRequest request = vm.eventRequestManager().createClassPrepareRequest();
    request.addClassFilter("Main");
    request.enable();
    main = next(ClassPrepareEvent.class).referenceType();
  }

  /** Runs to a line, with a breakpoint in each copy of it, as an IDE sets them. */
  StackFrame runTo(int line) throws Exception {
    for (Location location : main.locationsOfLine(line)) {
      vm.eventRequestManager().createBreakpointRequest(location).enable();
    }
    vm.resume();
    StackFrame frame = next(BreakpointEvent.class).thread().frame(0);
    vm.eventRequestManager().deleteAllBreakpoints();
    return frame;
  }

  void swap(Path classes) throws IOException {
    vm.redefineClasses(Map.of(main, Files.readAllBytes(classes.resolve("Main.class"))));
  }

  /** Runs to the end. The program must print less than a pipe holds. */
  Outcome finish() throws Exception {
    vm.resume();
    next(VMDisconnectEvent.class);
    return new Outcome(
        vm.process().waitFor(),
        read(vm.process().getInputStream()),
        read(vm.process().getErrorStream()));
  }

  private <E extends Event> E next(Class<E> kind) throws Exception {
    while (true) {
      EventSet events = vm.eventQueue().remove(PATIENCE_MILLIS);
      assertNotNull(events, "the program hangs");
      for (Event event : events) {
        if (kind.isInstance(event)) {
          return kind.cast(event);
        }
        if (event instanceof VMDisconnectEvent) {
          throw new AssertionError("The program has ended: " + read(vm.process().getErrorStream()));
        }
      }
      events.resume();
    }
  }

  private static String read(InputStream stream) throws IOException {
    return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
  }

  @Override
  public void close() {
    vm.process().destroyForcibly();
  }
}
