package dev.coro.save;

import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.internal.handle.Handles;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import dev.coro.internal.save.stage.Decision;
import dev.coro.internal.save.stage.SavedGames;
import java.lang.reflect.Constructor;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a scheduler or a scope to bytes, with its waiting coroutines and the objects that they
 * reach, so that another run goes on from there, also after a patch. Scripts need no marks. It is
 * immutable: build one, and keep it.
 *
 * <p>All its methods are for the scheduler's thread, outside its coroutines and callbacks, and
 * throw {@link IllegalStateException} elsewhere or for a closed scope. A script asks for a save by
 * setting a flag. When one throws {@link SaveException}, nothing has changed.
 */
public final class Saves {
  private static final SavedGames GAMES = new SavedGames(handles());

  private final Settings settings;
  private final @Nullable Consumer<Decision> onStranded;

  private Saves(Settings settings, @Nullable Consumer<Stranded> migration) {
    this.settings = settings;
    this.onStranded =
        migration == null ? null : decision -> migration.accept(new StrandedCall(decision));
  }

  /** Returns a builder that allows none of the game's classes yet. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the state of a scope, or of a scheduler, and of all that it and the root reach. It has
   * no visible effect, and the same state gives the same bytes.
   *
   * @throws SaveException {@code UNSAVABLE} or {@code BUSY}
   */
  public byte[] save(Scope scope, @Nullable Object root) {
    try {
      return GAMES.save(settings, Objects.requireNonNull(scope, "scope"), root);
    } catch (Refusal refusal) {
      throw published(refusal);
    }
  }

  /**
   * Replaces what a scope holds with a save. Its old coroutines become {@code STOPPED}, its
   * behaviours destroyed and its child scopes closed, with no {@code finally} or {@code onDestroy}.
   * No script runs until the next frame. A scheduler's save goes only into a scheduler, and a
   * scope's only into a scope that is none.
   *
   * @throws SaveException {@code CORRUPT}, {@code FORBIDDEN}, {@code TOO_LARGE} or {@code
   *     INCOMPATIBLE}
   */
  @SuppressWarnings("NullAway") // as Loaded says, a null root comes back as null
  public <T> Loaded<T> load(byte[] data, Scope into, Class<T> rootType) {
    Objects.requireNonNull(data, "data");
    Objects.requireNonNull(into, "into");
    Objects.requireNonNull(rootType, "rootType");
    try {
      SavedGames.Result result = GAMES.load(settings, data, into, rootType, onStranded);
      return new Loaded<>(rootType.cast(result.root()), result.changes());
    } catch (Refusal refusal) {
      throw published(refusal);
    }
  }

  /**
   * Remembers, in memory, the state of all that {@link #save} would write.
   *
   * @throws SaveException {@code UNSAVABLE} or {@code BUSY}
   */
  public Snapshot snapshot(Scheduler scheduler, @Nullable Object root) {
    try {
      return GAMES.snapshot(settings, Objects.requireNonNull(scheduler, "scheduler"), root)::run;
    } catch (Refusal refusal) {
      throw published(refusal);
    }
  }

  private static SaveException published(Refusal refusal) {
    SaveException.Reason reason = SaveException.Reason.valueOf(refusal.reason().name());
    return new SaveException(reason, refusal.getMessage(), refusal.getCause());
  }

  /** The API's package has no public way to its objects' state. */
  private static Handles handles() {
    try {
      Constructor<?> constructor = Class.forName("dev.coro.ApiHandles").getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Handles) constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the coro runtime is incomplete", e);
    }
  }

  /**
   * Says what a save may hold, and how an old one is carried into patched code. An argument that
   * can never work is an {@link IllegalArgumentException}.
   */
  public static final class Builder {
    private final SettingsBuilder settings = Settings.builder();
    private @Nullable Consumer<Stranded> migration;

    private Builder() {}

    /**
     * Lets classes be saved field by field, and their methods wait in a save. A package includes
     * those below it, and a class its nested ones. A forged save can run any script in them, so
     * keep code for files and processes out.
     */
    public Builder allow(String... packagesOrClasses) {
      settings.allow(packagesOrClasses);
      return this;
    }

    /**
     * Saves the static fields of some classes. A load assigns those that are not final, and
     * overwrites the objects in the final ones in place.
     */
    public Builder statics(Class<?>... owners) {
      settings.statics(owners);
      return this;
    }

    /** Saves an object by a name, and not its content. A load takes its own object of that name. */
    public Builder external(String name, Object object) {
      settings.external(name, object);
      return this;
    }

    /**
     * As {@link #external}, for all objects of a type, such as textures.
     *
     * @param find gets names from the file, which may be forged; null is {@code INCOMPATIBLE}
     */
    public <T> Builder externals(
        Class<T> type, Function<T, String> nameOf, Function<String, T> find) {
      settings.externals(type, nameOf, find);
      return this;
    }

    /** Saves the objects of a type as objects of another. A snapshot takes them to be immutable. */
    public <T, R> Builder adapt(
        Class<T> type, Class<R> form, Function<T, R> write, Function<R, T> read) {
      settings.adapt(type, form, write, read);
      return this;
    }

    /**
     * Runs a hook on each loaded object of a type, to refill its transient fields. That is once all
     * objects are whole, and before the scheduler changes.
     */
    public <T> Builder afterLoad(Class<T> type, Consumer<T> hook) {
      settings.afterLoad(type, hook);
      return this;
    }

    /**
     * Says that a class, or a field, method or enum constant, has a new name.
     *
     * @param from {@code a.B} or {@code a.B#member}, all in the old names
     */
    public Builder renamed(String from, String to) {
      settings.renamed(from, to);
      return this;
    }

    /**
     * Gives a field its value, from the object's old fields, when a save lacks it or has another
     * type.
     */
    public Builder field(Class<?> owner, String name, Function<Old, Object> value) {
      Objects.requireNonNull(value, "value");
      settings.field(owner, name, saved -> value.apply(new OldFields(saved)));
      return this;
    }

    /** Sets who decides for waiting calls that have no clear place in the patched code. */
    public Builder onStranded(Consumer<Stranded> migration) {
      this.migration = Objects.requireNonNull(migration, "migration");
      return this;
    }

    /** Sets the most memory that a load may take. The default is 256 MiB. */
    public Builder maxHeap(long bytes) {
      settings.maxHeap(bytes);
      return this;
    }

    /**
     * Sets where a load finds classes. The default is the thread's context loader at {@link
     * #build}.
     */
    public Builder loader(ClassLoader loader) {
      settings.loader(loader);
      return this;
    }

    /** Returns the settings so far. Later calls of this builder do not change them. */
    public Saves build() {
      return new Saves(settings.build(), migration);
    }
  }
}
