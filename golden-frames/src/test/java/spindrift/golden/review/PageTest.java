package spindrift.golden.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The report in headless Chromium, opened as a file after its folder has been moved. */
@Timeout(120)
class PageTest {
    private static ChromeDriver browser;
    private static Path page;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        Samples.review(folder);
        page = Review.pageIn(Files.move(folder.resolve("report"), folder.resolve("downloaded #2")));
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--window-size=1400,900");
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    private static File program(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(":")).map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH. scripts/test installs it."));
    }

    @AfterAll
    static void close() {
        browser.quit();
    }

    @BeforeEach
    void load() {
        browser.get(page.toUri().toString());
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        browser.executeAsyncScript(
                "Promise.allSettled([...document.images].map(image => image.decode())).then(() => requestAnimationFrame(arguments[0]))");
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }

    /** Where the patch's green is on the screen. */
    private static List<int[]> green() throws IOException {
        BufferedImage shot = ImageIO.read(new ByteArrayInputStream(browser.getScreenshotAs(OutputType.BYTES)));
        return IntStream.range(0, shot.getWidth() * shot.getHeight())
                .mapToObj(index -> new int[] {index % shot.getWidth(), index / shot.getWidth()})
                .filter(place -> shot.getRGB(place[0], place[1]) == 0xff00ff00)
                .toList();
    }

    @Test
    void failuresComeFirstWithTheirThreePicturesAndTheirCommand() {
        press("s");
        assertThat(browser.findElements(By.cssSelector("#list .name")))
                .map(WebElement::getText)
                .containsExactly("z changed.png", Samples.HOSTILE, "a same.png");
        assertThat(text("#tally")).isEqualTo("1 passed, 2 failed.");
        assertThat(text("#approve code")).isEqualTo("spindrift approve 'z changed.png'");
        assertThat(browser.findElements(By.tagName("figcaption")))
                .map(WebElement::getText)
                .containsExactly("Expected", "Actual", "Heat map");
        assertThat(browser.findElements(By.tagName("img")))
                .map(image -> image.getDomProperty("naturalWidth"))
                .containsOnly("1920");
    }

    @Test
    void keysStepThroughItAndANameStaysText() {
        press("j");
        assertThat(text("#name")).isEqualTo(Samples.HOSTILE);
        assertThat(browser.getTitle()).isEqualTo("Spindrift report");
        assertThat(browser.findElements(By.tagName("img")))
                .map(image -> image.getDomProperty("naturalWidth"))
                .containsExactly("8", "8", "8");
        press(Keys.ARROW_DOWN, "j", "w");
        assertThat(text("#name")).isEqualTo("a same.png");
        press("k", Keys.ARROW_UP, "k");
        assertThat(text("#name")).isEqualTo("z changed.png");
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
    }

    @Test
    void theWipeUncoversTheActualPictureFromTheRight() throws IOException {
        press("w");
        assertThat(green()).isNotEmpty();
        press(Keys.ARROW_RIGHT.toString().repeat(7));
        assertThat(green()).isEmpty();
        new Actions(browser).click(browser.findElement(By.id("wipe"))).perform();
        assertThat(green()).isNotEmpty();
    }

    @Test
    void flickerAlternatesUntilItIsToggledOff() throws Exception {
        press("f");
        Set<Boolean> seen = new HashSet<>();
        while (seen.size() < 2) {
            seen.add(green().isEmpty());
        }
        press("f");
        String still = text("figcaption");
        Thread.sleep(600);
        assertThat(text("figcaption")).isEqualTo(still);
        assertThat(green().isEmpty()).isEqualTo(still.equals("Expected"));
        press(" ");
        assertThat(green().isEmpty()).isEqualTo(still.equals("Actual"));
    }

    @Test
    void zoomShowsTheWorstRegionPixelForPixel() throws IOException {
        press("s");
        assertThat(green()).hasSizeLessThan(16 * 16 / 4);
        press("z");
        assertThat(green()).hasSize(16 * 16);
    }
}
