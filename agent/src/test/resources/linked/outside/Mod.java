/** Stays outside the link, and overrides what waits. */
public class Mod extends Main.Guard {
  @Override public void run() { System.out.println("the mod's own"); }

  @Override protected void update() { System.out.println("the mod's update"); }

  /** As a generated subclass would, it hands the linker's question on to an object that it wraps. */
  public int coro$number(Object self) throws Exception {
    return (int) Main.Guard.class.getMethod("coro$number", Object.class).invoke(new Main.Guard(), self);
  }
}
