package dev.coro.launch;

/** The workspace of the launch tests. */
abstract class Workspace extends dev.coro.testing.Workspace {}
