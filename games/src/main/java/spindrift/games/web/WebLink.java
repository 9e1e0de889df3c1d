package spindrift.games.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import spindrift.core.frame.FrameSize;
import spindrift.core.image.RgbaImage;
import spindrift.core.image.TextureDecoder;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.GameRequest;
import spindrift.games.protocol.ProtocolJson;
import spindrift.games.protocol.StartMessage;
import spindrift.games.session.GameLink;
import spindrift.games.session.LaunchContext;

/** One page in its own browser. The page speaks the protocol on a WebSocket, and DevTools does the rest. */
final class WebLink implements GameLink {
    private final LaunchContext context;
    private final WebSite site;
    private final PageServer server;
    private final PageSocket socket;
    private final DevTools tools;
    private final AtomicInteger navigations = new AtomicInteger();
    private volatile String page = "";

    private WebLink(LaunchContext context, WebSite site, PageServer server, PageSocket socket, DevTools tools) {
        this.socket = socket;
        this.context = context;
        this.site = site;
        this.server = server;
        this.tools = tools;
    }

    static WebLink launch(LaunchContext context, boolean swiftShader) {
        WebSite site = new WebSite(context.game());
        PageServer server = new PageServer(context, site);
        PageSocket socket = PageSocket.open(context.inbox(), context.start().frameSize(), site);
        try {
            // The page's address is the same in every run, whatever the port.
            List<String> flags = new ArrayList<>(List.of("--host-resolver-rules=MAP " + WebSite.HOST + ":80 127.0.0.1:"
                    + server.port() + ", MAP " + WebSite.SOCKET + " 127.0.0.1:" + socket.port() + ", MAP * ~NOTFOUND"));
            if (context.device().software()) {
                flags.add("--use-webgpu-adapter=swiftshader");
            }
            Process browser = Chromium.start(context.processes(), swiftShader, flags);
            context.inbox().failOnExit(browser);
            WebLink link = new WebLink(
                    context,
                    site,
                    server,
                    socket,
                    new DevTools(browser, context.processes().log()));
            link.open();
            return link;
        } catch (RuntimeException e) {
            server.close();
            socket.close();
            throw e;
        }
    }

    private void open() {
        tools.onEvent(this::onEvent);
        tools.call(DevTools.BROWSER, "Fetch.enable", parameters -> {
            ArrayNode patterns = parameters.putArray("patterns");
            site.outsidePrefixes().forEach(prefix -> patterns.addObject().put("urlPattern", prefix + "*"));
        });
        String target = tools.call(
                        DevTools.BROWSER, "Target.createTarget", parameters -> parameters.put("url", "about:blank"))
                .path("targetId")
                .asText();
        page = tools.call(
                        DevTools.BROWSER,
                        "Target.attachToTarget",
                        parameters -> parameters.put("targetId", target).put("flatten", true))
                .path("sessionId")
                .asText();
        StartMessage start = context.start();
        double scale = pixelRatio();
        tools.call(page, "Emulation.setDeviceMetricsOverride", parameters -> {
            int width = (int) Math.ceil(start.width() / scale - 1e-6);
            int height = (int) Math.ceil(start.height() / scale - 1e-6);
            parameters
                    .put("width", width)
                    .put("height", height)
                    .put("screenWidth", width)
                    .put("screenHeight", height)
                    .put("deviceScaleFactor", scale)
                    .put("mobile", false);
        });
        tools.call(page, "Emulation.setFocusEmulationEnabled", parameters -> parameters.put("enabled", true));
        tools.call(page, "Page.enable", none -> {});
        tools.call(page, "Inspector.enable", none -> {});
        tools.call(page, "Animation.enable", none -> {});
        tools.call(page, "Animation.setPlaybackRate", parameters -> parameters.put("playbackRate", 0));
        tools.call(
                page,
                "Network.setCookie",
                parameters -> parameters
                        .put("url", WebSite.ORIGIN)
                        .put("name", PageServer.COOKIE)
                        .put("value", context.inbox().token())
                        .put("httpOnly", true));
        tools.call(
                page,
                "Page.addScriptToEvaluateOnNewDocument",
                parameters -> parameters.put("source", WebAdapter.forPage(start)));
        attachToWorkers(page);
        tools.post(page, "Page.navigate", parameters -> parameters.put("url", site.address()));
    }

    /** Returns the frame's pixels for each of the page's. */
    private double pixelRatio() {
        FrameSize size = context.start().frameSize();
        FrameSize window = context.game().viewport().orElse(size);
        return Math.min((double) size.width() / window.width(), (double) size.height() / window.height());
    }

    private void attachToWorkers(String session) {
        tools.post(
                session,
                "Target.setAutoAttach",
                parameters -> parameters
                        .put("autoAttach", true)
                        .put("waitForDebuggerOnStart", true)
                        .put("flatten", true));
    }

    private void onEvent(JsonNode event) {
        JsonNode details = event.path("params");

        switch (event.path("method").asText()) {
            case "Fetch.requestPaused" ->
                answer(
                        details.path("requestId").asText(),
                        details.path("request").path("url").asText());
            case "Target.attachedToTarget" -> resume(details);
            case "Debugger.paused" -> adaptWorker(event.path("sessionId").asText());
            // A page with no script of its own gets the adapter only when something is evaluated in it.
            case "Page.domContentEventFired" ->
                tools.post(page, "Runtime.evaluate", parameters -> parameters.put("expression", "0"));
            case "Inspector.targetCrashed" -> context.inbox().fail("Its page crashed, perhaps for lack of memory.");
            case "Page.frameNavigated" -> {
                JsonNode frame = details.path("frame");
                String address =
                        frame.path("unreachableUrl").asText(frame.path("url").asText());
                if (!frame.has("parentId") && !address.equals("about:blank") && navigations.incrementAndGet() > 1) {
                    context.inbox()
                            .fail("It went to the page " + address
                                    + ", and a take is one page. Name that page with 'web'.");
                }
            }
            default -> {}
        }
    }

    /** Lets a new worker or frame run. A worker's globals are not complete until its first script, so it pauses there. */
    private void resume(JsonNode attached) {
        String session = attached.path("sessionId").asText();
        if (attached.path("targetInfo").path("type").asText().equals("worker")) {
            attachToWorkers(session);
            tools.post(session, "Debugger.enable", none -> {});
            tools.post(
                    session,
                    "Debugger.setInstrumentationBreakpoint",
                    parameters -> parameters.put("instrumentation", "beforeScriptExecution"));
        }
        tools.post(session, "Runtime.runIfWaitingForDebugger", none -> {});
    }

    private void adaptWorker(String session) {
        tools.postThen(
                session,
                "Runtime.evaluate",
                parameters -> parameters.put("expression", WebAdapter.forWorker(context.start())),
                () -> tools.post(session, "Debugger.disable", none -> {}));
    }

    /** Answers a request for an address outside the game's own. */
    private void answer(String request, String address) {
        Optional<WebSite.WebResource> found = site.outside(address);
        if (found.isEmpty()) {
            site.refusalOf(address).ifPresent(context.inbox()::fail);
            tools.post(
                    DevTools.BROWSER,
                    "Fetch.failRequest",
                    parameters -> parameters.put("requestId", request).put("errorReason", "InternetDisconnected"));
            return;
        }
        tools.post(DevTools.BROWSER, "Fetch.fulfillRequest", parameters -> {
            ArrayNode headers = parameters
                    .put("requestId", request)
                    .put("responseCode", HttpURLConnection.HTTP_OK)
                    .put("body", found.get().bytes())
                    .putArray("responseHeaders");
            headers.addObject()
                    .put("name", "Content-Type")
                    .put("value", found.get().type());
            headers.addObject().put("name", "Access-Control-Allow-Origin").put("value", "*");
        });
    }

    @Override
    public void send(GameRequest request) {
        socket.send(ProtocolJson.line(request));
    }

    @Override
    public GameReply complete(GameReply reply, Drawing drawing) {

        return drawing == Drawing.SHOW && reply.pixels().length == 0
                ? new GameReply(reply.head(), screenshot(), reply.sound())
                : reply;
    }

    /** Returns the whole page as RGBA. A scaled page may be a pixel larger than the frame, which is cut off. */
    private byte[] screenshot() {
        String png = tools.call(page, "Page.captureScreenshot", parameters -> parameters.put("optimizeForSpeed", true))
                .path("data")
                .asText();
        RgbaImage image =
                TextureDecoder.read("The page's screenshot", Base64.getDecoder().decode(png));
        FrameSize size = context.start().frameSize();
        byte[] rgba = new byte[4 * size.pixels()];
        for (int y = 0; y < Math.min(size.height(), image.height()); y++) {
            System.arraycopy(
                    image.rgba(),
                    4 * y * image.width(),
                    rgba,
                    4 * y * size.width(),
                    4 * Math.min(size.width(), image.width()));
        }
        return rgba;
    }

    @Override
    public void close() {
        server.close();
        socket.close();
    }
}
