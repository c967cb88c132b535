package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import java.util.List;

/**
 * The tree and the sites of a census, as a page has asked for them.
 *
 * @param matching the number of coroutines that the tree stands for
 */
record Listed(
    Census census, Query.Listing asked, int matching, List<Tree.Row> rows, Site.Table sites) {

  static Listed of(Census census, Query.Listing asked) {
    List<Census.Entry> matches = Filter.apply(asked.filter(), census);
    List<Census.Entry> shown = asked.site().isEmpty() ? matches : Site.at(asked.site(), matches);
    return new Listed(
        census,
        asked,
        shown.size(),
        Tree.rows(shown, census.scopes(), asked.folded()),
        Site.of(matches, asked.callers()));
  }
}
