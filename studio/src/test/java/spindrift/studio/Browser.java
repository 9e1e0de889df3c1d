package spindrift.studio;

import java.io.File;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, which can reach only files and loopback. */
public final class Browser extends ChromeDriver {
    /** Divides the pages' debounce, poll and retry delays by ten. Those over a second, such as "Copied", are kept. */
    private static final String SHORT_DELAYS = """
            { const real = setTimeout; window.setTimeout = (action, ms) => real(action, ms <= 1000 ? ms / 10 : ms); }""";

    /** Passes one browser to every {@code Browser} parameter of a test run, with an empty log, and quits it at the end. */
    public static final class Shared implements ParameterResolver {
        private record Running(Browser browser) implements AutoCloseable {
            @Override
            public void close() {
                browser.quit();
            }
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Browser.class;
        }

        @Override
        public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
            Browser browser = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Running.class, type -> new Running(new Browser()), Running.class)
                    .browser();
            browser.manage().logs().get("browser");
            return browser;
        }
    }

    private Browser() {
        super(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                new ChromeOptions()
                        .setBinary(program("chromium", "chromium-browser", "google-chrome"))
                        .addArguments(
                                "--headless",
                                "--no-sandbox",
                                "--disable-gpu",
                                "--disable-background-networking",
                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                "--window-size=1200,800"));
        executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", SHORT_DELAYS));
    }

    private static File program(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(":", -1)).map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH. scripts/test installs it."));
    }

    /** Waits until a condition holds. The test's own timeout ends the wait. */
    public static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }

    public WebElement find(String selector) {
        return findElement(By.cssSelector(selector));
    }

    public String text(String selector) {
        return find(selector).getText();
    }

    /** Sends keys to whatever has the focus. */
    public void press(CharSequence... keys) {
        new Actions(this).sendKeys(keys).perform();
    }

    public String clipboard() {
        setPermission("clipboard-read", "granted");
        return (String) executeAsyncScript("navigator.clipboard.readText().then(arguments[0])");
    }

    /** Gives the page a size in pixels. A size of 0 by 0 is the window's own. */
    public void resize(int width, int height) {
        executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }
}
