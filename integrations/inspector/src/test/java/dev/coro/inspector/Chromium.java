package dev.coro.inspector;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts a headless Chromium: the one on the PATH, or -Dchromium=FILE and -Dchromedriver=FILE. */
public final class Chromium {
  private Chromium() {}

  public static ChromeDriver start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(find("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1280,800",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // it does not start as root otherwise
    }
    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(find("chromedriver")).build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
    return driver;
  }

  private static File find(String program) {
    String given = System.getProperty(program);
    if (given != null) {
      return new File(given);
    }
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    program + " is not on the PATH. Install it, or pass -D" + program + "=FILE."));
  }
}
