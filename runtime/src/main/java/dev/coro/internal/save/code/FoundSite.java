package dev.coro.internal.save.code;

import dev.coro.internal.script.Site;
import org.jspecify.annotations.Nullable;

/**
 * What has become of an old site.
 *
 * @param within its method or lambda
 * @param maker null if it was not found
 * @param changed whether it was found by its place, with other code
 */
record FoundSite(FoundScript within, Site old, @Nullable Maker maker, boolean changed) {
  String subject() {
    return "a lambda in " + within.method();
  }

  /** Says why it was not found. */
  String problem() {
    if (within.makers().isEmpty() && within.comparison() == null) {
      return subject() + " cannot be found, as " + within.problem();
    }
    return subject() + " has been removed, or both it and the code round it have changed";
  }
}
