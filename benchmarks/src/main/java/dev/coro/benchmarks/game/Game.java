package dev.coro.benchmarks.game;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import com.google.gson.Gson;
import dev.coro.Scheduler;
import java.util.List;

/** Reads a level with Gson, plays it with libGDX and Guava, and saves it with Jackson. */
public final class Game {
  /** Who walks, and how far. */
  public record Level(String guards, float distance) {}

  /** Where they ended, and how many frames each walked. */
  public record Save(List<String> places, String steps) {}

  private final Level level =
      new Gson().fromJson("{\"guards\": \"north, east, west\", \"distance\": 12}", Level.class);
  private final Array<String> places = new Array<>();
  private final Multiset<String> steps = TreeMultiset.create();

  Game() {}

  public static void main(String[] args) throws JsonProcessingException {
    new Game().play(new Scheduler());
  }

  void play(Scheduler scheduler) throws JsonProcessingException {
    for (String guard : Splitter.on(',').trimResults().split(level.guards())) {
      scheduler.start(() -> patrol(guard));
    }
    while (!scheduler.isIdle()) {
      scheduler.tick(1 / 60.0);
    }
    if (places.size != 3) {
      throw new IllegalStateException("Not every guard arrived: " + places);
    }
    String saved =
        new ObjectMapper()
            .writeValueAsString(new Save(ImmutableList.copyOf(places), steps.toString()));
    System.out.println(new JsonReader().parse(saved));
  }

  private void patrol(String guard) {
    Vector2 place = new Vector2();
    waitSeconds(guard.length() / 10.0);
    during(
        1,
        fraction -> {
          place.set(Interpolation.smooth.apply(0, level.distance(), fraction), guard.length());
          steps.add(guard);
        });
    nextFrame();
    places.add(guard + " " + place);
  }
}
