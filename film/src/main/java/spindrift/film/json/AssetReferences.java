package spindrift.film.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.core.asset.Asset;
import spindrift.core.asset.SavedAsAsset;

/**
 * Replaces bulk data with hashes while a film is saved, and resolves them while it is loaded. This covers files, LUT
 * entries and heightmap samples. Jackson gets an instance as an attribute keyed by this class.
 */
final class AssetReferences {
    private final SortedMap<String, Asset> byDigest = new TreeMap<>();

    // LUTs and heightmaps hold their numbers as Base64 text. Each text is converted once, however often it is used.
    private final Map<String, Asset> assetsByText = new HashMap<>();
    private final Map<Asset, String> textsByAsset = new HashMap<>();

    static Module module() {
        return new SimpleModule("asset references")
                .addSerializer(Asset.class, new AssetWriter())
                .addDeserializer(Asset.class, new AssetReader());
    }

    /** Finds the components that are marked {@link SavedAsAsset}. */
    static final class TextAssets extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public Object findSerializer(Annotated member) {
            return member.hasAnnotation(SavedAsAsset.class) ? TextWriter.class : super.findSerializer(member);
        }

        @Override
        public Object findDeserializer(Annotated member) {
            return member.hasAnnotation(SavedAsAsset.class) ? TextReader.class : super.findDeserializer(member);
        }
    }

    /** Adds an asset and returns its hash. */
    String add(Asset asset) {
        byDigest.putIfAbsent(asset.digest(), asset);
        return asset.digest();
    }

    /** Adds the bytes that a Base64 text holds, and returns their hash. */
    String addBase64(String text) {
        return add(assetsByText.computeIfAbsent(
                text, unknown -> Asset.of(Base64.getDecoder().decode(text))));
    }

    /** Returns each asset once, in the order of their hashes. */
    List<Asset> assets() {
        return List.copyOf(byDigest.values());
    }

    private Asset namedAt(JsonParser parser) throws IOException {
        String digest = parser.getText();
        Asset asset = byDigest.get(digest);
        if (asset == null) {
            throw JsonMappingException.from(parser, "it has no asset with the hash " + digest);
        }
        return asset;
    }

    private static final class AssetWriter extends JsonSerializer<Asset> {
        @Override
        public void serialize(Asset asset, JsonGenerator json, SerializerProvider context) throws IOException {
            json.writeString(((AssetReferences) context.getAttribute(AssetReferences.class)).add(asset));
        }
    }

    private static final class AssetReader extends JsonDeserializer<Asset> {
        @Override
        public Asset deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return ((AssetReferences) context.getAttribute(AssetReferences.class)).namedAt(parser);
        }
    }

    private static final class TextWriter extends JsonSerializer<String> {
        @Override
        public void serialize(String text, JsonGenerator json, SerializerProvider context) throws IOException {
            json.writeString(((AssetReferences) context.getAttribute(AssetReferences.class)).addBase64(text));
        }
    }

    private static final class TextReader extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            AssetReferences references = (AssetReferences) context.getAttribute(AssetReferences.class);
            return references.textsByAsset.computeIfAbsent(
                    references.namedAt(parser), asset -> Base64.getEncoder().encodeToString(asset.bytes()));
        }
    }
}
