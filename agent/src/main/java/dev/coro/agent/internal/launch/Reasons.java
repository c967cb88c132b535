package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.source.JdkSource;
import dev.coro.internal.diagnose.Cause;
import dev.coro.internal.diagnose.Notes;
import dev.coro.internal.diagnose.Notes.Note;
import org.jspecify.annotations.Nullable;

/** Tells the runtime, when a wait has failed, why a class lacks the twin that it needed. */
final class Reasons implements Notes.Agent {
  private final Loaders loaders;
  private final Options options;

  Reasons(Loaders loaders, Options options) {
    this.loaders = loaders;
    this.options = options;
  }

  @Override
  public @Nullable Note about(Class<?> type) {
    String name = nameOf(type);
    if (!options.test(name)) {
      return new Note(Cause.EXCLUDED, "");
    }
    if (JdkSource.isJdkModule(type.getModule().getName())) {
      return null; // a tool such as javac, which the application's loader defines
    }
    if (loaders.lacksRuntime(type.getClassLoader())) {
      return new Note(Cause.NO_RUNTIME, type.getClassLoader().getClass().getName());
    }
    LoaderState state = loaders.known(type.getClassLoader());
    Note note = state == null ? null : state.notes.get(name);
    if (note == null && (state == null || !state.shown.contains(name))) {
      return new Note(Cause.NOT_SHOWN, "");
    }
    return note;
  }

  @Override
  public @Nullable Note aboutCall(Class<?> caller, Class<?> callee) {
    LoaderState state = loaders.known(caller.getClassLoader());
    ClassInfo info = state == null ? null : state.plan.analysis().index().added(nameOf(caller));
    if (caller == callee || info == null || !info.namedClasses().contains(nameOf(callee))) {
      return null; // the call is through a supertype, which can be marked
    }
    if (!isAtOrAbove(callee.getClassLoader(), caller.getClassLoader())) {
      return new Note(
          Cause.OUT_OF_SIGHT, callee.getName() + " is in a class loader that is not its parent");
    }
    LoaderState home = loaders.known(callee.getClassLoader());
    return home != null && home.isLate(nameOf(callee))
        ? new Note(Cause.OUT_OF_SIGHT, callee.getName() + " was added or changed later")
        : null;
  }

  private static boolean isAtOrAbove(@Nullable ClassLoader upper, @Nullable ClassLoader lower) {
    return upper == lower || (lower != null && isAtOrAbove(upper, lower.getParent()));
  }

  private static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
