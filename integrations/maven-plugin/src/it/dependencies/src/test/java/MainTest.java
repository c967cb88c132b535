class MainTest {
  @org.junit.jupiter.api.Test
  void waitsUnderTheLibrary() {
    Main.main(new String[0]);
  }
}
