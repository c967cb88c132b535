package dev.coro.demo.scenes;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.yieldIfOverBudget;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import java.time.Duration;

/** A plain loop that is too long for one frame takes 4 ms of each, until it is done. */
public final class Slicing {
  private static final int LIMIT = 3_000_000;

  private int tested;

  public void play(Pace pace) {
    Scheduler scheduler = new Scheduler();
    scheduler.setFrameBudget(Duration.ofMillis(4));
    Coroutine<Integer> primes = scheduler.startValue(this::countPrimes);
    scheduler.start(
        () -> {
          showProgress();
          Log.say(await(primes) + " primes up to " + LIMIT);
        });
    pace.run(scheduler);
  }

  private int countPrimes() {
    int primes = 0;
    for (int number = 2; number <= LIMIT; number++) {
      if (isPrime(number)) {
        primes++;
      }
      tested = number;
      yieldIfOverBudget();
    }
    return primes;
  }

  private void showProgress() {
    for (int tenths = 1; tenths <= 10; tenths++) {
      int mark = LIMIT / 10 * tenths;
      waitUntil(() -> tested >= mark);
      Log.say("[" + "###".repeat(tenths) + "...".repeat(10 - tenths) + "] " + tenths * 10 + "%");
    }
  }

  private static boolean isPrime(int number) {
    for (int divisor = 2; divisor * divisor <= number; divisor++) {
      if (number % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}
