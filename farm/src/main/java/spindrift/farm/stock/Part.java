package spindrift.farm.stock;

import java.util.List;

/**
 * One kind of thing in a cache or a store.
 *
 * @param folder from the root
 * @param names matches each such file or folder in it
 */
public record Part(String folder, String names) {
    public static final Part SEGMENTS = new Part("segments", "\\p{XDigit}{64}\\.mp4");
    public static final Part TIMES = new Part("times", "\\p{XDigit}{16}");
    public static final Part PICTURES = new Part("pictures", "\\p{XDigit}{64}\\.(png|exr)");
    public static final Part RESULTS = new Part("results", "\\p{XDigit}{64}\\.(mp4|mov|mkv|webm|gif|wav)");
    public static final Part JOBS = new Part("jobs", "\\p{XDigit}{16}");
    public static final Part ISLANDS = new Part("islands", "island-.*\\.bin(\\..*partial)?");
    public static final Part BAKES = new Part("bakes", ".*\\.bin(\\..*partial)?");

    public static final List<Part> OF_A_CACHE = List.of(SEGMENTS, ISLANDS, BAKES, TIMES);
    public static final List<Part> OF_A_STORE = List.of(PICTURES, SEGMENTS, RESULTS, ISLANDS, BAKES, JOBS);
}
