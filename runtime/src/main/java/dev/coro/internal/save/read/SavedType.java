package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Budget;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry in a file's table of types: the fields of a class, a kind, or both. */
final class SavedType {
  /** The kind's name, or "" for none. */
  final String kindName;

  final @Nullable SavedClass savedClass;
  final SavedField[] primitives;
  final SavedField[] references;

  SavedType(Source in, List<SavedClass> classes, Budget budget) {
    budget.charge(256);
    kindName = in.string(budget);
    int index = in.index(classes.size() + 1);
    savedClass = index == 0 ? null : classes.get(index - 1);
    if (savedClass == null && kindName.isEmpty()) {
      throw Refusal.corrupt("a type has neither a class nor a kind");
    }
    List<SavedField> fields =
        savedClass == null ? List.of() : SavedField.readAll(in, classes, budget);
    primitives =
        fields.stream()
            .filter(field -> field.type() != Primitives.REFERENCE)
            .toArray(SavedField[]::new);
    references =
        fields.stream()
            .filter(field -> field.type() == Primitives.REFERENCE)
            .toArray(SavedField[]::new);
  }
}
