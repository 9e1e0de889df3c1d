package spindrift.studio.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import spindrift.engine.camera.CameraPose;

/** The page in headless Chromium. */
@Timeout(120)
class PreviewPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String SCRIPT = """
            shot('wide') {
                duration 2.s
                weather { wind 3 }
                camera { key 0.s, at: [0, 40, 0], lookAt: [50, 0, -90], roll: -8; key 2.s, at: [9, 50, 0] }
            }
            shot('%s') {
                duration 2.s
                camera { key 0.s, at: [0, 400, 0], roll: 180 }
            }
            """.formatted(MARKUP);

    private static ChromeDriver browser;
    private Session session;

    @BeforeAll
    static void open() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--window-size=1200,800");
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
    void start(@TempDir Path folder) throws Exception {
        session = new Session(folder, SCRIPT);
        browser.get(session.preview.address().toString());
        awaitSharp();
    }

    @AfterEach
    void stop() throws InterruptedException {
        try {
            assertThat(browser.manage().logs().get("browser").getAll())
                    .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
                    .map(LogEntry::getMessage)
                    .allMatch(message -> message.contains("net::ERR_"));
        } finally {
            browser.get("about:blank");
            session.close();
        }
    }

    private static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static String text(String selector) {
        return find(selector).getText();
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }

    private static void awaitSharp() throws InterruptedException {
        await(() -> text("#status").equals("True frame"));
    }

    /** Its width, and its first pixel. */
    private static Object picture() {
        return browser.executeScript(
                "const canvas = arguments[0]; return `${canvas.width}: ${canvas.getContext('2d').getImageData(0, 0, 1, 1).data}`",
                find("#picture"));
    }

    @Test
    void aDraftSharpensAndTheTimelineTheListAndTheKeysAllMove() throws InterruptedException {
        assertThat(picture()).isEqualTo("640: 0,255,0,255");
        assertThat(browser.findElements(By.cssSelector("#shots .name")))
                .map(WebElement::getText)
                .containsExactly("wide", MARKUP);

        Semaphore pictures = new Semaphore(1);
        session.before = checkpoint -> pictures.acquireUninterruptibly();
        new Actions(browser).moveToElement(find("#timeline"), 2, 0).click().perform();
        await(() -> text("#status").startsWith("Draft"));
        assertThat(picture()).isEqualTo("480: 255,0,0,255");
        assertThat(List.of(text("#number"), text("#clock"), text("#name")))
                .containsExactly("frame 60", "0:02.00", MARKUP);
        assertThat(session.last().camera().position().y()).isEqualTo(400);
        pictures.release(Integer.MAX_VALUE);

        press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(text("#number")).isEqualTo("frame 58");
        find("#shots button").click();
        assertThat(text("#number")).isEqualTo("frame 0");
        await(() -> text("#lint").contains("upside down"));
        find("#findings button").click();
        assertThat(text("#number")).isEqualTo("frame 60");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();

        press("5");
        assertThat(find("#square").getRect().getWidth())
                .isCloseTo(find("#frame").getRect().getHeight(), within(1));
        find("[data-guide=square]").click();
        assertThat(find("#square").isDisplayed()).isFalse();

        press(" ");
        await(() -> !text("#number").equals("frame 60"));
        press(" ");
        awaitSharp();
    }

    @Test
    void anErrorShowsOverTheLastGoodPictureUntilItIsMended() throws Exception {
        press(Keys.ARROW_DOWN);
        session.save(session.script, SCRIPT.replace("wind 3", "wnid 3 /* " + MARKUP + " */"));
        await(() -> find("#error").isDisplayed());
        assertThat(text("#where")).isEqualTo(session.script + ":3");
        assertThat(text("#message")).contains("wnid", "wind");
        assertThat(text("#excerpt .faulty")).contains(MARKUP);
        awaitSharp();
        assertThat(picture()).isEqualTo("640: 0,255,0,255");

        session.save(session.script, SCRIPT.replace("400", "500").replaceFirst("2.s", "3.s"));
        await(() -> text("#key").contains("500"));
        assertThat(find("#error").isDisplayed()).isFalse();
        assertThat(text("#number")).isEqualTo("frame 90");
    }

    @Test
    void aNudgedCameraCopiedAndPastedGivesThePoseThatWasSeen() throws Exception {
        press(Keys.ARROW_RIGHT.toString().repeat(7));
        awaitSharp();
        CameraPose own = session.last().camera();
        press("e");
        await(() -> find("#reset").isEnabled());
        awaitSharp();
        CameraPose raised = session.last().camera();
        assertThat(raised.position().y() - own.position().y()).isCloseTo(4, within(0.1));
        assertThat(raised.forward().minus(own.forward()).length()
                        + raised.up().minus(own.up()).length())
                .isLessThan(1e-3);

        press("wwdxo");
        new Actions(browser).dragAndDropBy(find("#frame"), -120, 40).perform();
        awaitSharp();
        CameraPose seen = session.last().camera();
        assertThat(seen.forward().flat().bearingDeg())
                .isGreaterThan(own.forward().flat().bearingDeg() + 3);
        assertThat(seen.forward().y()).isGreaterThan(own.forward().y());

        browser.setPermission("clipboard-read", "granted");
        find("#copy").click();
        await(() -> text("#copy").equals("Copied"));
        String line = (String) browser.executeAsyncScript("navigator.clipboard.readText().then(arguments[0])");
        assertThat(line).startsWith("key 7.frames, at: [").isEqualTo(text("#key"));
        session.save(session.script, SCRIPT.replace("; key 2.s", "; " + line + "; key 2.s"));
        await(() -> !find("#reset").isEnabled());
        awaitSharp();
        CameraPose pasted = session.last().camera();
        assertThat(pasted.position().minus(seen.position()).length()).isLessThan(1e-6);
        assertThat(pasted.forward().minus(seen.forward()).length()
                        + pasted.up().minus(seen.up()).length())
                .isLessThan(1e-6);
        assertThat(pasted.lensMm()).isCloseTo(seen.lensMm(), within(1e-6)).isGreaterThan(35);
    }
}
