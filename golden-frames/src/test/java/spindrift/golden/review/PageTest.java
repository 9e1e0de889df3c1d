package spindrift.golden.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import spindrift.core.criteria.Region;
import spindrift.core.file.FileGuard;
import spindrift.golden.SyntheticFrames;
import spindrift.golden.compare.FlipScore;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.ErrorWindow;

/** The report in headless Chromium, opened as a file after its folder has been moved. */
@Timeout(120)
@Tag("browser")
class PageTest {
    private static final ErrorWindow NO_PATCH = new ErrorWindow(0, 0, 16, 16, 0);
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int DARK_SQUARE = 0xff8c8c8c;

    private static ChromeDriver browser;
    private static Path page;
    private static Path longPage;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        SampleReviews.review(folder);
        page = Review.pageIn(Files.move(folder.resolve("report"), folder.resolve("downloaded #2")));
        longPage = writeLongReport(folder.resolve("long"));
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

    /** Writes 300 results. The first five have images, and the others none. */
    private static Path writeLongReport(Path folder) throws IOException {
        ReportWriter report = ReportWriter.open(folder, new FileGuard());
        ImageIO.write(
                new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("clear.png").toFile());
        Optional<Path> red = SampleReviews.image(report, "red.png", SyntheticFrames.flat(64, 64, RED));
        Optional<Path> grey = SampleReviews.image(report, "grey.png", SyntheticFrames.flat(640, 360, 0x808080));
        Optional<Path> patched = SampleReviews.image(report, "patched.png", SampleReviews.patched(640, 360, 400, 200));
        Optional<Path> large = SampleReviews.image(report, "4K.png", SampleReviews.patched(3840, 2160, 3000, 1500));
        List<ReviewEntry> entries = new ArrayList<>(List.of(
                failure("small", grey, patched, new ErrorWindow(400, 200, 16, 16, 1)),
                failure("alpha", red, Optional.of(folder.resolve("clear.png")), NO_PATCH),
                failure(
                        "cropped",
                        red,
                        SampleReviews.image(report, "blue.png", SyntheticFrames.flat(32, 16, BLUE)),
                        NO_PATCH),
                failure("4K", large, large, new ErrorWindow(2900, 1450, 16, 16, 0.9)),
                new ReviewEntry(
                        "masked",
                        Verdict.CHANGED,
                        "",
                        Optional.empty(),
                        List.of(),
                        new ReviewEntry.Images(red, red, Optional.empty()),
                        Optional.empty(),
                        List.of(new Region("clock", 0.5, 0, 1, 0.25)))));
        while (entries.size() < 300) {
            Verdict verdict = entries.size() % 2 == 0 ? Verdict.CHANGED : Verdict.IDENTICAL;
            entries.add(new ReviewEntry(
                    "film/shot " + entries.size() + "/é",
                    verdict,
                    "",
                    Optional.empty(),
                    List.of(),
                    ReviewEntry.Images.NONE,
                    Optional.empty(),
                    List.of()));
        }
        report.publish(
                new Review(entries, List.of(), Optional.empty(), List.of(new Review.Skipped("<b>.groovy", "Hidden."))));
        return Review.pageIn(folder);
    }

    private static ReviewEntry failure(String name, Optional<Path> expected, Optional<Path> actual, ErrorWindow worst) {
        return new ReviewEntry(
                name,
                Verdict.CHANGED,
                "It changed.",
                Optional.of(new FlipScore(0, 1, worst)),
                List.of(),
                new ReviewEntry.Images(expected, actual, Optional.empty()),
                Optional.of("spindrift approve " + name),
                List.of());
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
        resize(1400, 800);
        browser.get(page.toUri().toString());
    }

    private static void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    private static void openResult(String name) {
        browser.get(longPage.toUri() + "#/" + name);
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        browser.executeAsyncScript(
                "Promise.allSettled([...document.images].map(image => image.decode())).then(() => requestAnimationFrame(arguments[0]))");
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }

    /** Returns the positions of the green patch's pixels on the screen. */
    private static List<int[]> green() throws IOException {
        return pixelsOf(GREEN);
    }

    private static List<int[]> pixelsOf(int colour) throws IOException {
        Object png = browser.executeCdpCommand("Page.captureScreenshot", Map.of("optimizeForSpeed", true))
                .get("data");
        BufferedImage shot = ImageIO.read(new MemoryCacheImageInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode((String) png))));
        int width = shot.getWidth();
        int[] pixels = shot.getRGB(0, 0, width, shot.getHeight(), null, 0, width);
        return IntStream.range(0, pixels.length)
                .filter(index -> pixels[index] == colour)
                .mapToObj(index -> new int[] {index % width, index / width})
                .toList();
    }

    @Test
    void failuresComeFirstWithTheirThreePicturesAndTheirCommand() {
        press("s");
        assertThat(browser.findElements(By.cssSelector("#list .name")))
                .map(WebElement::getText)
                .containsExactly("z changed.png", SampleReviews.HOSTILE, "a same.png");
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
        assertThat(text("#name")).isEqualTo(SampleReviews.HOSTILE);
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

    private static Rectangle boxOf(String selector) {
        return browser.findElement(By.cssSelector(selector)).getRect();
    }

    @Test
    void aTransparentImageShowsAChequerboardAndNotTheOtherImage() throws IOException {
        openResult("alpha");
        press("w");
        int divider = boxOf(".divider").x + boxOf(".divider").width / 2;
        assertThat(pixelsOf(RED)).isNotEmpty().allMatch(place -> place[0] <= divider);
        assertThat(pixelsOf(DARK_SQUARE)).hasSizeGreaterThan(10_000);
        press(" ");
        assertThat(text("figcaption")).isEqualTo("Actual");
        assertThat(pixelsOf(RED)).isEmpty();
    }

    @Test
    void imagesOfUnequalSizesShareAScaleAndNeitherShowsBesideTheOther() throws IOException {
        openResult("cropped");
        press("s");
        assertThat((double) pixelsOf(RED).size() / pixelsOf(BLUE).size()).isCloseTo(8, withinPercentage(3));
        press(" ");
        assertThat(text("figcaption")).isEqualTo("Actual (32×16)");
        assertThat(pixelsOf(RED)).isEmpty();
    }

    @Test
    void zoomMagnifiesASmallImageUpToSixteenTimes() throws IOException {
        openResult("small");
        press(" ");
        int fitted = green().size();
        press("z");
        assertThat(green()).hasSizeGreaterThan(3 * fitted);
        press("+++++");
        assertThat(text("#scale")).isEqualTo("16×");
        assertThat(green()).hasSize(256 * 256);
        press("0");
        assertThat(green()).hasSize(fitted);
    }

    @Test
    void flippingAndChangingModeKeepThePannedViewAndTheWipeLine() throws IOException {
        openResult("4K");
        press("w", Keys.ARROW_LEFT, "1");
        int[] before = green().get(0);
        new Actions(browser)
                .moveToElement(browser.findElement(By.className("view")), 200, 0)
                .clickAndHold()
                .moveByOffset(70, 40)
                .release()
                .perform();
        Rectangle line = boxOf(".divider");
        int[] panned = {before[0] + 70, before[1] + 40};
        assertThat(green()).hasSize(16 * 16).first().isEqualTo(panned);

        for (String key : List.of(" ", " ", "w")) {
            press(key);
            assertThat(green().get(0)).isEqualTo(panned);
        }

        assertThat(boxOf(".divider")).isEqualTo(line);
        assertThat(boxOf(".view").x).isLessThan(line.x);
    }

    @Test
    void aMaskIsDrawnWhereItLies() {
        openResult("masked");
        press("w");
        Rectangle image = boxOf("img.expected");
        Rectangle mask = boxOf(".view .mask");
        assertThat(mask.x).isCloseTo(image.x + image.width / 2, within(1));
        assertThat(mask.y).isEqualTo(image.y);
        assertThat(mask.height).isCloseTo(image.height / 4, within(1));
        assertThat(text("#legend")).contains("FLIP error", "Masked", "Worst region");
    }

    @Test
    void aLongReportInASmallWindowHasLargeImagesAFilterAndLinks() {
        resize(800, 600);
        openResult("small");
        press("/");
        assertThat(boxOf("img.actual").width).isGreaterThan(600);
        press("SHOT 29");
        browser.findElement(By.cssSelector("option[value=passed]")).click();
        assertThat(text("#position")).isEqualTo("1 of 8");
        assertThat(text("#skipped")).contains("<b>.groovy: Hidden.");
        browser.findElement(By.partialLinkText("shot 297")).click();

        browser.navigate().refresh();

        assertThat(text("#name")).isEqualTo("film/shot 297/é");
        assertThat(text("#stage")).contains("No images");
        assertThat(browser.executeScript("return document.documentElement.scrollHeight <= innerHeight"))
                .isEqualTo(true);
    }
}
