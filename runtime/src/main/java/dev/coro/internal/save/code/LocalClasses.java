package dev.coro.internal.save.code;

import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.script.Decoder;
import dev.coro.internal.script.Encoder;
import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names an anonymous or local class by the way to it from the nearest class with a name: through
 * methods, the sites in them, the bodies of lambdas, and the members of local classes.
 */
final class LocalClasses {
  private static final int END = 0;
  private static final int MEMBER = 1;
  private static final int SITE = 2;

  private final OldNames names;

  LocalClasses(OldNames names) {
    this.names = names;
  }

  /** Returns null if a class on the way has no table, or never makes an object of the next. */
  static @Nullable String identityOf(Class<?> local) {
    Class<?> host = Origins.host(local);
    Encoder out = new Encoder().text(host.getName());
    return write(local, host, out) ? out.number(END).toText() : null;
  }

  private static boolean write(Class<?> type, Class<?> host, Encoder out) {
    if (type == host) {
      return true;
    }
    Class<?> outer = type.getEnclosingClass();
    if (!write(outer, host, out)) {
      return false;
    }
    if (type.isMemberClass()) {
      out.number(MEMBER).text(type.getSimpleName());
      return true;
    }
    ClassTable table = ClassTable.of(outer);
    for (Script script : table == null ? List.<Script>of() : table.scripts) {
      for (Maker maker : script.makers) {
        if (maker.product.isClass() && maker.className().equals(type.getName())) {
          write(maker, out.number(SITE));
          out.flag(false);
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Writes an outline and a site for the method, and again after a flag for each lambda within it.
   */
  private static void write(Maker maker, Encoder out) {
    if (maker.script.parent != null) {
      write(maker.script.parent, out);
      out.flag(true);
    }
    maker.script.outline().write(out);
    maker.site().write(out);
  }

  FoundClass find(Class<?> host, String identity, Loading loading) {
    loading.charge((long) Decoder.HEAP_PER_BYTE * identity.length());
    return CodeKinds.decode(() -> follow(host, Decoder.ofText(identity), loading));
  }

  private FoundClass follow(Class<?> host, Decoder in, Loading loading) {
    String savedHost = in.text();
    String place = host.getName();
    Class<?> type = host;
    while (type != null) {
      int step = in.count();
      if (step == END) {
        break;
      }
      if (step == MEMBER) {
        type = load(type.getName() + "$" + in.text(), type);
      } else {
        Outline old = Outline.read(in);
        FoundScript method =
            type == host ? names.method(savedHost, old, loading) : names.method(type, old, loading);
        place = method.method();
        type = made(method, in, loading);
      }
    }
    return new FoundClass(type, place);
  }

  private @Nullable Class<?> made(FoundScript method, Decoder in, Loading loading) {
    Finder finder = names.finder(loading);
    FoundSite site = finder.site(method, Site.read(in));
    while (in.flag()) {
      site = finder.site(finder.body(site, Outline.read(in)), Site.read(in));
    }
    Maker maker = site.maker();
    return maker == null || !maker.product.isClass()
        ? null
        : load(maker.className(), maker.script.table.host);
  }

  private static @Nullable Class<?> load(String name, Class<?> beside) {
    try {
      return Class.forName(name, false, beside.getClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }
}
