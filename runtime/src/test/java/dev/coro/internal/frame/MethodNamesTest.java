package dev.coro.internal.frame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class MethodNamesTest {
  @Test
  void aLambdaIsNamedAfterItsMethod() {
    assertAll("lambda in main", "lambda$main$3", "lambda$main$5e1a0b7c$1");
    assertAll("lambda in main", "main$lambda$85", "main$lambda-3", "main$lambda$3$lambda$2");
    assertAll("lambda in main", "main$lambda-3$lambda-2", "main$game_debug$lambda$0");
    assertAll("lambda in main", "$anonfun$main$1", "$anonfun$main$1$adapted");
    assertAll("lambda in main", "main$$anonfun$1", "main$$anonfun$1$$anonfun$2");
    assertAll("lambda in new", "lambda$new$0", "_init_$lambda$0", "$init$$$anonfun$1");
  }

  @Test
  void someCompilersDoNotTellTheMethod() {
    assertAll("lambda", "lambda$0", "$anonfun$1", "$anonfun$1$$anonfun$1");
  }

  @Test
  void otherNamesStay() {
    for (String name : List.of("patrol", "lambda", "patrol$default", "my$lambdas", "$plus")) {
      assertEquals(name, MethodNames.readable(name));
    }
  }

  @Test
  void kotlinsLambdasAreSpeltAsJavas() {
    assertEquals("lambda$main$85", MethodNames.asInJava("main$lambda$85"));
    assertEquals("lambda$main$2", MethodNames.asInJava("main$lambda-3$lambda-2"));
    assertEquals("lambda$new$0", MethodNames.asInJava("_init_$lambda$0"));
    assertEquals("lambda$lambda$1", MethodNames.asInJava("lambda$lambda$1"));
    assertEquals("patrol$default", MethodNames.asInJava("patrol$default"));
  }

  private static void assertAll(String expected, String... methods) {
    for (String method : methods) {
      assertEquals(expected, MethodNames.readable(method), method);
    }
  }
}
