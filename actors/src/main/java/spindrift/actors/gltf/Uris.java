package spindrift.actors.gltf;

import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decodes the URIs of a file's buffers and images. */
final class Uris {
    private static final String DATA = "data:";
    private static final Pattern NOT_RELATIVE = Pattern.compile("(?s)([a-zA-Z][a-zA-Z0-9+.-]*:|/).*|.*\\x00.*");

    private Uris() {}

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, DATA, 0, DATA.length());
    }

    /** Returns the bytes of a data URI of any media type, as RFC 2397 defines it. */
    static byte[] dataOf(String uri) {
        int comma = uri.indexOf(',');
        if (comma < 0) {
            throw GltfException.damaged("a data URI has no comma");
        }
        String data = unescaped(uri.substring(comma + 1), StandardCharsets.ISO_8859_1);
        if (!uri.substring(0, comma).toLowerCase(Locale.ROOT).endsWith(";base64")) {
            return data.getBytes(StandardCharsets.ISO_8859_1);
        }
        try {
            return Base64.getDecoder().decode(data.replace("\n", "").replace("\r", ""));
        } catch (IllegalArgumentException e) {
            throw new GltfException("is damaged: a data URI is not valid Base64. Export it again.", e);
        }
    }

    /** Returns the path that a URI gives from the model's folder, or nothing for a URL or an absolute path. */
    static Optional<String> relativePathOf(String uri) {
        return Optional.of(unescaped(uri, StandardCharsets.UTF_8).replace('\\', '/'))
                .filter(path -> !NOT_RELATIVE.matcher(path).matches());
    }

    /** Decodes percent escapes. Some exporters escape nothing, so a lone percent sign stands for itself. */
    private static String unescaped(String text, Charset charset) {
        return text.contains("%")
                ? URLDecoder.decode(
                        text.replaceAll("%(?![0-9a-fA-F]{2})", "%25").replace("+", "%2B"), charset)
                : text;
    }
}
