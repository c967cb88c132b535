package dev.coro.agent.internal.source;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassSource;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes below a folder. */
public final class FolderSource implements ClassSource {
  /** A class path of "." can be a whole disk. What is not listed is still found when it loads. */
  private static final int MAX_OTHER_FILES = 200_000;

  private final File root;

  public FolderSource(File root) {
    this.root = root;
  }

  @Override
  public Collection<String> list() throws IOException {
    List<String> names = new ArrayList<>();
    Set<String> visited = new HashSet<>();
    Deque<String> packages = new ArrayDeque<>();
    int others = 0;
    packages.add("");
    while (!packages.isEmpty() && others < MAX_OTHER_FILES) {
      String prefix = packages.remove();
      File folder = new File(root, prefix);
      String[] files = folder.list();
      if (files == null || !visited.add(folder.getCanonicalPath())) {
        continue;
      }
      Arrays.sort(files);
      for (String file : files) {
        if (file.endsWith(".class")) {
          names.add(prefix + file.substring(0, file.length() - ".class".length()));
          continue;
        }
        others++;
        if (file.indexOf('.') < 0 && file.indexOf('-') < 0) { // else it cannot be a package
          packages.add(prefix + file + "/");
        }
      }
    }
    return names;
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    File file = new File(root, name + ".class");
    return file.isFile() ? ClassFiles.read(new FileInputStream(file), file.length()) : null;
  }

  @Override
  public String toString() {
    return root.getPath();
  }
}
