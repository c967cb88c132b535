package dev.coro.benchmarks.startup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.Gson;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenamedJarsTest {
  @Test
  void aCopyWorksAloneUnderItsNewNames(@TempDir Path folder) throws Exception {
    Path jar = Path.of(Gson.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path copy = folder.resolve("copy.jar");
    new RenamedJars(List.of(jar)).write(jar, "other/", copy);
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {copy.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      Object gson = loader.loadClass("other.com.google.gson.Gson").getConstructor().newInstance();
      assertEquals(
          "[1,2]", gson.getClass().getMethod("toJson", Object.class).invoke(gson, List.of(1, 2)));
      assertThrows(ClassNotFoundException.class, () -> loader.loadClass(Gson.class.getName()));
    }
  }
}
