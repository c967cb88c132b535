package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.outline.ClassOutline;
import dev.coro.agent.internal.outline.MethodOutline;
import dev.coro.agent.internal.outline.MethodOutline.Making;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.agent.internal.rewrite.model.TwinModel;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments.OfEntry;
import dev.coro.internal.script.Body;
import dev.coro.internal.script.Product;
import dev.coro.internal.script.Twin;
import dev.coro.internal.script.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Collects the description of one class while it is woven, and writes its {@link Contract#TABLE}:
 *
 * <pre>
 * private static Object table(int number) {
 *   switch (number) { case 1: return entry(frame); case 2: return entry(lambda); ... }
 *   return entry(description);
 * }
 * </pre>
 */
final class TableWriter {
  /** The most characters of the description in one constant (JVMS 4.4.7). */
  private static final int MAX_CONSTANT = 65_535;

  private static final String ENTRY = "()Ljava/lang/Object;";

  private final ClassOutline outline;
  private final Map<String, TwinModel> twins = new HashMap<>();
  private final Map<String, List<InvokeDynamicInsnNode>> lambdas = new HashMap<>();
  private final List<InvokeDynamicInsnNode> entries = new ArrayList<>();

  TableWriter(ClassOutline outline) {
    this.outline = outline;
  }

  void addTwin(String signature, TwinModel twin) {
    twins.put(signature, twin);
  }

  /** Returns the list that is to take a method's lambda sites, as they are woven. */
  List<InvokeDynamicInsnNode> lambdasOf(String signature) {
    return lambdas.computeIfAbsent(signature, unused -> new ArrayList<>());
  }

  /** Writes the method, and returns the description. */
  String write(Host host, ClassVisitor woven) {
    String text = Body.toText(bodies(host));
    List<Object> pieces = new ArrayList<>();
    for (int from = 0; from < text.length(); from += MAX_CONSTANT) {
      pieces.add(text.substring(from, Math.min(text.length(), from + MAX_CONSTANT)));
    }
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    MethodNode table = new MethodNode(access, Contract.TABLE, "(I)Ljava/lang/Object;", null, null);
    table.instructions.add(code(entry("description", pieces)));
    table.maxLocals = 1;
    table.maxStack = 1;
    table.accept(woven);
    return text;
  }

  private InsnList code(InvokeDynamicInsnNode description) {
    Emit out = new Emit();
    List<Object> locals = List.of(Opcodes.INTEGER);
    if (!entries.isEmpty()) {
      LabelNode otherwise = new LabelNode();
      LabelNode[] cases = new LabelNode[entries.size()];
      Arrays.setAll(cases, unused -> new LabelNode());
      out.load(Opcodes.INTEGER, 0).add(new TableSwitchInsnNode(1, cases.length, otherwise, cases));
      for (int i = 0; i < cases.length; i++) {
        out.target(cases[i], locals, List.of()).add(entries.get(i)).op(Opcodes.ARETURN);
      }
      out.target(otherwise, locals, List.of());
    }
    return out.add(description).op(Opcodes.ARETURN).code;
  }

  /** A class of scripts has all its methods described, as a patch may take any one's wait away. */
  private List<Body> bodies(Host host) {
    boolean runtime = RuntimeNames.isRuntime(host.name());
    Map<String, Integer> indexes = new LinkedHashMap<>();
    for (Map.Entry<String, MethodNode> method : outline.methods().entrySet()) {
      String signature = method.getKey();
      boolean wanted =
          host.info().usesApi()
              || outline.isLambda(signature)
              || outline.hasSites(method.getValue());
      if (twins.containsKey(signature) || (wanted && !runtime)) {
        indexes.put(signature, indexes.size());
      }
    }
    List<Body> bodies = new ArrayList<>();
    for (String signature : indexes.keySet()) {
      MethodOutline method = outline.outlineOf(signature);
      List<Product> products = new ArrayList<>();
      for (Making making : method.makings()) {
        String suffix =
            making.lambda() < 0 ? making.localClass().substring(host.name().length()) : "";
        products.add(
            new Product(
                making.site(),
                indexes.getOrDefault(making.body(), Product.NONE),
                lambdaEntry(host, signature, making),
                suffix));
      }
      bodies.add(new Body(method.outline(), products, twin(host, signature)));
    }
    return bodies;
  }

  private int lambdaEntry(Host host, String signature, Making making) {
    if (making.lambda() < 0 || host.additions() != Additions.ALL) {
      return Product.NONE;
    }
    InvokeDynamicInsnNode site = lambdasOf(signature).get(making.lambda());
    List<Object> arguments = new ArrayList<>(List.of(site.name, Type.getMethodType(site.desc)));
    arguments.addAll(Arrays.asList(site.bsmArgs));
    entries.add(entry(site.bsm.getName(), arguments));
    return entries.size();
  }

  private @Nullable Twin twin(Host host, String signature) {
    TwinModel twin = twins.get(signature);
    if (twin == null || twin.points().isEmpty()) {
      return null;
    }
    entries.add(entry(twin.frame().bootstrap(), twin.frame().toList()));
    MethodInfo method = Objects.requireNonNull(host.info().methods().get(signature));
    char result = Value.storage(Type.getReturnType(method.descriptor).getDescriptor().charAt(0));
    return new Twin(
        twin.frame().hash(),
        entries.size(),
        method.recordName(),
        result,
        twin.points(),
        twin.pcs(),
        twin.locals());
  }

  private static InvokeDynamicInsnNode entry(String kind, List<Object> arguments) {
    return Emit.site(kind, ENTRY, new OfEntry(arguments));
  }
}
