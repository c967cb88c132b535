package dev.coro.junit;

import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.waitFrames;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestInstanceFactory;

/** The methods that run are those of the instance that a factory makes. */
@VirtualTime
class InstanceFactoryIT {
  @RegisterExtension static final TestInstanceFactory FACTORY = (factory, context) -> new Leaf();

  @BeforeEach
  protected void prepare() {
    waitFrames(1);
  }

  @Test
  void inItsPackage() {
    fail("the override has not run");
  }

  @Test
  public void forAll() {
    fail("the override has not run");
  }

  @AfterEach
  void allHaveWaited() {
    assertEquals(111, frame());
  }

  private static class Middle extends InstanceFactoryIT {
    @Override
    void inItsPackage() {
      waitFrames(100);
    }
  }

  private static final class Leaf extends Middle {
    @Override
    protected void prepare() {
      super.prepare();
      waitFrames(10);
    }

    @Override
    public void forAll() {
      waitFrames(100);
    }
  }
}
