import static dev.coro.Coroutines.*;

String greeting = "hello";

void greet() {
  for (int i = 0; i < 2; i++) {
    nextFrame();
    IO.println(frame() + " " + greeting);
  }
}

void main() {
  var scheduler = new dev.coro.Scheduler();
  scheduler.start(this::greet);
  while (!scheduler.isIdle()) scheduler.tick(1);
}
