import static dev.coro.Coroutines.*;

import java.util.function.*;

/** Every kind of method reference, with every conversion that its function object makes. */
public class MethodReferences implements Trace.Program {
  interface Widening { double of(byte b, char c, int i, long l); }
  interface Unboxing { Object of(Byte b, Character c, Integer i, Long l); }
  interface Marker {}
  interface Text { Object get(String s); }
  interface Any<T> { String get(T t); }
  interface Both extends Text, Any<String> { String get(String s); }
  interface WithDefault { int one(); default int two() { return one() + one(); } }

  static class Parent {
    String who() { nextFrame(); return "parent"; }
    protected int guarded() { nextFrame(); return 4; }
  }

  static class Child extends Parent {
    @Override String who() { nextFrame(); nextFrame(); return "child"; }
    Supplier<String> above() { return super::who; }
  }

  static float sum(int a, long b, float c, float d) { nextFrame(); return a + b + c + d; }
  static long square(long n) { nextFrame(); return n * n; }
  static Integer boxed(Integer n) { nextFrame(); return n; }
  static <T> T same(T value) { nextFrame(); return value; }
  static int count(int... numbers) { nextFrame(); return numbers.length; }
  static char letter() { nextFrame(); return 'x'; }
  static boolean not(boolean b) { nextFrame(); return !b; }
  private String hidden(CharSequence text) { nextFrame(); return "<" + text + ">"; }
  static <T extends Object & WithDefault> int bounded(T value) { ToIntFunction<T> f = x -> x.two(); return f.applyAsInt(value); }
  static Runnable constant() { return () -> nextFrame(); }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public void run(Trace t) {
    t.log(((Widening) MethodReferences::sum).of((byte) -1, 'a', 3, 1L << 40));
    t.log(((Unboxing) MethodReferences::sum).of((byte) -1, 'a', 3, 1L << 40));
    t.log(((Function<Integer, Object>) MethodReferences::square).apply(7));
    t.log(((IntToLongFunction) MethodReferences::boxed).applyAsLong(8));
    t.log(((IntUnaryOperator) MethodReferences::same).applyAsInt(9));
    t.log(((ToLongFunction<Short>) MethodReferences::same).applyAsLong((short) 3));
    t.log(((IntFunction<Object>) MethodReferences::same).apply(10));
    t.log(((IntBinaryOperator) MethodReferences::count).applyAsInt(1, 2));
    t.log(((DoubleSupplier) MethodReferences::letter).getAsDouble());
    t.log(((Supplier<Object>) MethodReferences::letter).get());
    t.log(((Predicate<Boolean>) MethodReferences::not).test(false));
    ((LongConsumer) MethodReferences::square).accept(3);
    ((Runnable) MethodReferences::letter).run();
    ((Runnable) dev.coro.Coroutines::nextFrame).run();
    ((Consumer<Integer>) dev.coro.Coroutines::waitFrames).accept(2);
    t.log(((Function<String, Object>) this::hidden).apply("bound"));
    t.log(((BiFunction<MethodReferences, String, String>) MethodReferences::hidden).apply(this, "unbound"));
    t.log(((Function<Parent, String>) Parent::who).apply(new Child()));
    t.log(new Child().above().get());
    t.log(((IntSupplier) new Child()::guarded).getAsInt());
    t.log(((ToIntFunction<WithDefault>) WithDefault::two).applyAsInt(() -> count(1)));
    t.log(bounded((WithDefault) () -> count(1, 2)));
    Supplier<String> inner = new Child()::who;
    t.log(((Supplier<Object>) inner::get).get());
    t.log(((IntFunction<int[]>) int[]::new).apply(count(1, 2, 3)).length);

    Both both = this::hidden;
    t.log(((Text) both).get("a") + ((Any<String>) both).get("b") + both.get("c"));
    Runnable marked = (Runnable & Marker) () -> nextFrame();
    marked.run();
    t.log(marked instanceof Marker);
    t.log(constant() == constant());

    try { ((Function) (Function<Integer, Object>) MethodReferences::boxed).apply("text"); } catch (ClassCastException e) { t.log(e); }
    try { ((Function) (Function<String, Object>) MethodReferences::same).apply(1); } catch (ClassCastException e) { t.log(e); }
    try { ((Function<Long, Long>) MethodReferences::square).apply(null); } catch (NullPointerException e) { t.log(e); }
    try { ((ToIntFunction<Integer>) MethodReferences::boxed).applyAsInt(null); } catch (NullPointerException e) { t.log(e); }
    try { ((Function<Parent, String>) Parent::who).apply(null); } catch (NullPointerException e) { t.log(e); }
    try { Supplier<String> none = same((Parent) null)::who; t.log("made"); none.get(); } catch (NullPointerException e) { t.log(e); }
  }
}
