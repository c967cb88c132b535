package dev.coro.internal.frame;

/** What the build fills in from the pom. */
final class Release {
  static final String NAME = "${project.version}";

  private Release() {}
}
