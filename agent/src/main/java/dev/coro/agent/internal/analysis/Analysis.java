package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.KnownStandIns.StandIn;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Finds the calls that may wait in one class loader: backward from the runtime's waits, through
 * callers, lambdas and overridden methods, to a fixed point. Only classes whose constant pool names
 * a waiting method are read. The result does not depend on their order.
 *
 * <p>A method that only <i>might</i> wait, because it calls some Runnable, does not make all calls
 * of {@code toString} or {@code Iterator.next} points of waiting, which would spread to a third of
 * a typical library. In a package that uses coro itself, such a guess is taken as sure.
 *
 * <p>Two more limits keep a guess from spreading through whole libraries: see {@link Guesses}.
 */
public final class Analysis {
  /** It names {@code Snapshot}, for programs that save, but does not make a program one. */
  private static final String INSPECTOR = RuntimeNames.API + "inspector/Inspector";

  private final @Nullable Analysis parent;
  private final ClassIndex index;
  private final Marks marks;
  private final JdkTypes jdk;
  private final boolean unknownMayWait;
  private final Set<String> scriptPackages = new HashSet<>();
  private final Worklist worklist;
  private Map<String, Set<String>> families = new HashMap<>();

  /** Null where classes may be missing from the index, so that nothing can be ruled out. */
  private @Nullable Guesses guesses;

  /** The methods of the JDK of which some call has been found to reach only its own package. */
  private final Set<String> confined = new HashSet<>();

  private volatile boolean saves;
  private int revision;

  /**
   * Makes an analysis with no classes yet.
   *
   * @param unknownMayWait for a loader that cannot show its classes before it loads them
   */
  public Analysis(@Nullable Analysis parent, ClassIndex index, boolean unknownMayWait) {
    this.parent = parent;
    this.index = index;
    this.marks = new Marks(parent == null ? null : parent.marks);
    this.jdk = new JdkTypes(index);
    this.worklist = new Worklist(index, marks, jdk);
    this.unknownMayWait = unknownMayWait;
  }

  /** Returns the analysis of the JDK and the runtime, which is the parent of all others. */
  public static Analysis root() {
    Analysis root = new Analysis(null, ClassIndex.root(), false);
    List<String> seeds = new ArrayList<>(KnownWaits.WAITING_CLASSES);
    seeds.addAll(KnownWaits.CALLBACKS);
    for (String seed : seeds) {
      ClassInfo info = Objects.requireNonNull(root.index.find(seed), "the coro runtime is missing");
      for (MethodInfo method : info.methods().values()) {
        if (method.isMarked()) {
          root.markBody(info, method.signature(), Certainty.SURE);
        }
      }
    }
    return root;
  }

  public ClassIndex index() {
    return index;
  }

  /** Adds classes to the index, and brings the analysis up to date. */
  public void add(List<ClassInfo> classes) {
    add(classes, null);
  }

  /** Adds classes whose calls into a loader's blind spots, if it has any, may wait. */
  public synchronized void add(List<ClassInfo> classes, @Nullable BlindSpots blindSpots) {
    revision++;
    List<ClassInfo> added = index.add(classes);
    families = new HashMap<>();
    boolean whole =
        blindSpots == null && !unknownMayWait && parent != null && parent.parent == null;
    guesses = whole ? new Guesses(index, scriptPackages) : null;
    for (ClassInfo info : added) {
      if (info.pool.mentionsCoro) {
        scriptPackages.add(RuntimeNames.packageOf(info.name));
      }
      saves |=
          info.pool.mentionsSaves
              && !RuntimeNames.isOurs(info.name)
              && !info.name.equals(INSPECTOR);
      if (mayHaveWaits(info.pool)) {
        worklist.add(info);
      }
    }
    if (blindSpots != null) {
      for (Call call : blindSpots.callsOf(added, scriptPackages)) {
        if (marks.own(call.signature()).blind.add(call.owner())) {
          worklist.revisit(call.signature(), call.owner());
        }
      }
    }
    for (ClassInfo info : added) {
      inheritBodies(info);
    }
    for (ClassInfo next = worklist.poll(); next != null; next = worklist.poll()) {
      evaluate(next);
    }
    guesses = null;
  }

  /** Takes a class out, so that the version of it that is really loaded can be added. */
  public synchronized void remove(ClassInfo info) {
    revision++;
    index.remove(info);
  }

  /** Returns a number that changes whenever its own classes do. */
  public synchronized int revision() {
    return revision;
  }

  /** Says that a class is being defined: it is not read again, since it can gain no more twins. */
  public synchronized void settle(ClassInfo info) {
    index.settle(info);
  }

  /**
   * Returns whether a class has been added. If another thread is adding it, this waits for that.
   */
  public synchronized boolean covers(String name) {
    return index.lists(name);
  }

  /** Returns false if it is clear from its constant pool that a class has nothing to weave. */
  public boolean concerns(ConstantPool pool) {
    return saves() || mayHaveWaits(pool);
  }

  /** Returns whether this loader or a parent has a class that mentions saves, or was told so. */
  boolean saves() {
    return saves || (parent != null && parent.saves());
  }

  /** Makes {@link #saves} hold, though no class that is known mentions saves. */
  public synchronized void assumeSaves() {
    saves = true;
  }

  private boolean mayHaveWaits(ConstantPool pool) {
    return unknownMayWait || pool.mentionsCoro || marks.mayHaveAny(pool.methods);
  }

  public boolean mayWait(Call call) {
    return certainty(call) != Certainty.NEVER;
  }

  private Certainty certainty(Call call) {
    String signature = call.signature();
    Certainty found = marks.body(signature, call.owner(), index);
    if (call.isVirtual()) {
      found = found.or(marks.dispatch(signature, call.owner()));
    }
    if (found == Certainty.NEVER
        && (hasWaitingStandIn(call, signature)
            || marks.isBlind(signature, call.owner())
            || isUnknown(call.owner()))) {
      return Certainty.GUESSED;
    }
    return found;
  }

  private boolean isUnknown(String owner) {
    return unknownMayWait && !owner.startsWith("java/") && index.find(owner) == null;
  }

  private boolean hasWaitingStandIn(Call call, String signature) {
    for (StandIn standIn : KnownStandIns.ALL) {
      if (standIn.signature().equals(signature)
          && marks.dispatch(standIn.callbackSignature(), standIn.callback()) != Certainty.NEVER
          && index.supertypes(call.owner()).contains(standIn.owner())) {
        return true;
      }
    }
    return false;
  }

  private void evaluate(ClassInfo info) {
    if (info.version < Opcodes.V1_6) {
      return; // it has no stack maps, so it will get no twins
    }
    boolean script = scriptPackages.contains(RuntimeNames.packageOf(info.name));
    for (MethodInfo method : info.methods().values()) {
      Certainty body = certaintyOfBody(script ? null : info, method);
      body = script && body != Certainty.NEVER ? Certainty.SURE : plausibleIn(info, body);
      if (body != Certainty.NEVER
          && markBody(info, method.signature(), body)
          && !method.is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) {
        markDispatch(family(info.name), method.signature(), body);
      }
      for (Lambda lambda : method.lambdas) {
        markLambda(info, lambda);
      }
    }
  }

  /** Takes the method's class, unless that is of a package that uses coro. */
  private Certainty certaintyOfBody(@Nullable ClassInfo library, MethodInfo method) {
    if (method.isMarked()) {
      return Certainty.SURE;
    }
    Certainty body = Certainty.NEVER;
    if (method.canHaveTwin()) {
      for (Call call : method.calls) {
        // A saved call can go on at a label, so that needs a twin here and in the callers.
        boolean isLabel = KnownWaits.isLabel(call.owner(), call.name());
        Certainty found = isLabel ? Certainty.SURE : certainty(call);
        if (found.exceeds(body) && !(library != null && staysInPackage(library, call))) {
          body = found;
        }
        if (body == Certainty.SURE) {
          break;
        }
      }
    }
    return body;
  }

  /** Returns whether a call can only reach callbacks of its own package, of which none waits. */
  private boolean staysInPackage(ClassInfo caller, Call call) {
    if (guesses == null
        || !jdk.contains(call.owner())
        || !jdk.isFunctional(call.owner(), call.signature())) {
      return false;
    }
    Optional<List<String>> receivers = guesses.receivers(caller, call);
    if (receivers.isEmpty()) {
      return false;
    }
    for (String receiver : receivers.get()) {
      if (marks.body(call.signature(), receiver, index) != Certainty.NEVER) {
        return false;
      }
    }
    confined.add(call.signature());
    return true;
  }

  private void markLambda(ClassInfo host, Lambda lambda) {
    Certainty target = plausibleIn(host, certainty(lambda.target()));
    if (target != Certainty.NEVER) {
      for (String implemented : lambda.interfaces()) {
        for (String signature : lambda.signatures()) {
          markDispatch(index.supertypes(implemented), signature, target);
        }
      }
    }
  }

  /** A new class can implement an interface of its own with a waiting method that it inherits. */
  private void inheritBodies(ClassInfo info) {
    if (info.parents.size() < 2 || !marks.hasBodies()) {
      return;
    }
    Set<String> supertypes = index.supertypes(info.name);
    for (String supertype : supertypes) {
      for (Map.Entry<String, Certainty> body : marks.bodiesOf(supertype).entrySet()) {
        markDispatch(supertypes, body.getKey(), body.getValue());
      }
    }
  }

  /** Returns whether this is news. */
  private boolean markBody(ClassInfo info, String signature, Certainty certainty) {
    boolean news = marks.markBody(signature, info.name, certainty);
    if (news) {
      worklist.revisit(signature, info.name);
      if (confined.contains(signature)) {
        worklist.revisit(signature, RuntimeNames.OBJECT);
      }
    }
    return news;
  }

  private void markDispatch(Set<String> types, String signature, Certainty certainty) {
    boolean revisited = false;
    for (String type : types) {
      if (!certainty.exceeds(marks.dispatch(signature, type))) {
        continue;
      }
      boolean inJdk = jdk.contains(type);
      Certainty marked = inJdk ? jdk.passOn(type, signature, certainty) : certainty;
      if (marked.exceeds(marks.dispatch(signature, type))) {
        marks.own(signature).dispatch.put(type, marked);
        if (type.startsWith("java") || !revisited) { // all other types have the same key
          worklist.revisit(signature, type);
          revisited |= !type.startsWith("java");
        }
        if (inJdk) {
          worklist.revisitStandIns(type, signature);
        }
      }
    }
  }

  /** A guess that rests on another counts only in a class that the program can name. */
  private Certainty plausibleIn(ClassInfo info, Certainty certainty) {
    return certainty == Certainty.ADAPTED && guesses != null && !guesses.isInReach(info)
        ? Certainty.NEVER
        : certainty;
  }

  /** Returns the types through which a method of this class can be called. */
  private Set<String> family(String name) {
    Set<String> family = families.get(name);
    if (family == null) {
      family = new LinkedHashSet<>();
      Set<String> below = new HashSet<>();
      Deque<String> open = new ArrayDeque<>();
      for (String type = name; type != null; type = open.poll()) {
        if (below.add(type)) {
          family.addAll(index.supertypes(type));
          open.addAll(index.subtypes(type));
        }
      }
      families.put(name, family);
    }
    return family;
  }
}
