package dev.coro.internal.behaviour;

/** The methods of a behaviour that a scheduler calls. */
public enum Phase {
  AWAKE("awake"),
  START("start"),
  FIXED_UPDATE("fixedUpdate"),
  UPDATE("update"),
  LATE_UPDATE("lateUpdate"),
  ON_DESTROY("onDestroy");

  final String method;

  @SuppressWarnings("EnumOrdinal")
  final int bit = 1 << ordinal();

  Phase(String method) {
    this.method = method;
  }
}
