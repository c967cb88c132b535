package dev.coro.inspector.internal.report;

import java.util.Map;
import java.util.Set;

/**
 * What a page asks to see.
 *
 * @param selected the id of the coroutine to show in full, or 0
 * @param values the first member to show of each of its values that is unfolded, by path
 * @param frame the one frame to profile, or 0 for the last ones together
 */
public record Query(
    Listing listing, long selected, Map<String, Integer> values, Costs.By costsBy, long frame) {

  /**
   * What decides the rows of the tree and the sites.
   *
   * @param filter see {@link Filter}
   * @param site the key of the one {@link Site} to show in the tree, or empty
   * @param folded the keys of the rows whose children are hidden
   * @param callers the keys of the sites whose callers are shown
   */
  public record Listing(String filter, String site, Set<String> folded, Set<String> callers) {}
}
