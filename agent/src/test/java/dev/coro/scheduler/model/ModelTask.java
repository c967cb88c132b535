package dev.coro.scheduler.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/** The model's coroutine. */
final class ModelTask {
  enum Pass {
    UPDATE,
    FIXED,
    END,
    LATER,
    EXPIRED,
    EXPIRED_AT_END,
    WOKEN
  }

  /** A mailbox or a subscription. Its messages are numbered in the order of sending. */
  static final class Box {
    final PriorityQueue<Integer> kept = new PriorityQueue<>();
    final List<ModelTask> receivers = new ArrayList<>();
  }

  /** The children of one call. */
  static final class Group {
    final List<ModelTask> children = new ArrayList<>();
    boolean needsAll;
    boolean abandoned;
    ModelTask winner;
    ModelTask failed;
    Long moment;

    boolean hasOutcome() {
      return winner != null || failed != null;
    }

    boolean isDecided() {
      return hasOutcome() || children.stream().allMatch(child -> child.done && child.counted);
    }
  }

  /** Its number in the log, or -1 for the one that tests the condition of runUntil. */
  int id = -1;

  ModelScope scope;
  ModelTask parent;
  Group group;

  /** Whether its group has heard of its end. */
  boolean counted;

  /** Its body, and on top of that each withoutDrift that it is in. */
  final Deque<Iterator<Op>> rest = new ArrayDeque<>();

  List<Op> cleanUp = List.of();
  Box subscription;
  int subscribedTo;

  boolean unstarted;
  boolean running;
  boolean stopping;
  boolean done;
  boolean failed;
  boolean reported;
  int claims;

  // Where it waits.
  Pass pass;
  boolean due;
  ModelScope parkedOn;
  Long dueAtTime;
  Long dueAtFrame;
  Object joined;

  /** Runs at its next turn, and says if the wait is over. */
  BooleanSupplier wait = () -> true;

  /** What it has been woken with. */
  Integer value;

  /** Undoes what it has been woken with, if it is stopped before its turn. */
  Runnable giveBack = () -> {};

  boolean inheritsMoments;
  Long moment;

  boolean isWithoutDrift() {
    return inheritsMoments || rest.size() > 1;
  }

  /** Returns the time that a wait for seconds counts from. */
  long start() {
    return moment == null ? scope.time : moment;
  }

  void reach(Long time) {
    if (isWithoutDrift() && time != null) {
      moment = time;
    }
  }

  void leaveQueues() {
    if (joined instanceof Box box) {
      box.receivers.remove(this);
    }
    joined = null;
    pass = null;
    due = false;
    parkedOn = null;
    dueAtTime = null;
    dueAtFrame = null;
  }

  void wake() {
    leaveQueues();
    pass = Pass.WOKEN;
  }

  /** Returns whether another descends from a child of one of this one's groups. */
  boolean encloses(ModelTask other) {
    return other.parent != null
        && ((other.parent == this && other.group != null) || encloses(other.parent));
  }
}
