package spindrift.script.value;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import spindrift.engine.error.BadInputException;
import spindrift.engine.file.TextFile;
import spindrift.world.film.Limit;

/** A CSV file of numbers over time, as a game or a spreadsheet saves it. */
public final class Table {
    /** A file with no column for its version has this one. */
    public static final int FORMAT_VERSION = 1;

    private static final String VERSION = "formatversion";
    private static final long MAX_BYTES = 1L << 26;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    /** One row. Its number counts every row of the file from 1, as a spreadsheet does. */
    public final class Row {
        private final long number;
        private final List<String> cells;

        private Row(long number, List<String> cells) {
            this.number = number;
            this.cells = cells;
        }

        public String text(String column) {
            int index = columns.indexOf(column);
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        public double number(String column) {
            String text = text(column);
            double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
            if (!Double.isFinite(value)) {
                throw refusal("its " + column
                        + (text.isEmpty() ? " is empty" : ", '" + text + "', is not a plain number") + ".");
            }
            return value + 0.0;
        }

        public double number(String column, double low, double high) {
            double value = number(column);
            if (value < low || value > high) {
                throw refusal("its " + column + " must be from " + Limit.plain(low) + " to " + Limit.plain(high)
                        + ", not " + text(column) + ".");
            }
            return value;
        }

        public BadInputException refusal(String fault) {
            return new BadInputException("In row " + number + " of " + file + ", " + fault);
        }
    }

    private final Path file;
    private final List<String> columns;
    private final List<Row> rows = new ArrayList<>();

    private Table(Path file, List<List<String>> lines, int header) {
        this.file = file;
        columns = lines.get(header).stream().map(Table::nameOf).toList();
        for (int index = header + 1; index < lines.size(); index++) {
            if (!lines.get(index).stream().allMatch(String::isEmpty)) {
                rows.add(new Row(index + 1L, lines.get(index)));
            }
        }
    }

    /** Its header is the first row with a column named {@code time}, and its times must rise. */
    public static Table read(Path file) {
        String text = textOf(file);
        for (char delimiter : ",;\t|".toCharArray()) {
            List<List<String>> lines = linesOf(text, delimiter);
            for (int header = 0; header < lines.size(); header++) {
                if (lines.get(header).size() > 1
                        && lines.get(header).stream().map(Table::nameOf).anyMatch("time"::equals)) {
                    return new Table(file, lines, header).checked();
                }
            }
        }
        throw new BadInputException(
                file + " has no header row with a column named 'time', in seconds, or has a quote that is not closed.");
    }

    private static String textOf(Path file) {
        try {
            return TextFile.read(file, MAX_BYTES)
                    .orElseThrow(() -> new BadInputException(file + " is over 64 MiB. Keep fewer rows."));
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ". Give its path from the script's folder.", e);
        }
    }

    /** None, if it is not CSV with that delimiter. */
    private static List<List<String>> linesOf(String text, char delimiter) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream()
                    .map(line -> line.stream()
                            .map(cell -> cell.replace('\u00A0', ' ')
                                    .replace('\u2212', '-')
                                    .strip())
                            .toList())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** A unit in brackets is dropped only if it is one of ours. */
    private static String nameOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceFirst("\\s*[(\\[](s|m|mm|deg|\u00B0)[)\\]]$", "");
    }

    private Table checked() {
        if (rows.isEmpty()) {
            throw new BadInputException(file + " has no rows under its header.");
        }
        for (Row row : rows) {
            if (row.cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
                throw row.refusal(
                        "there are more cells than the header has. Separate cells with semicolons if numbers have commas.");
            }
        }
        for (Row row : rows) {
            if (!row.text(VERSION).isEmpty() && row.number(VERSION) != FORMAT_VERSION) {
                throw row.refusal("its formatVersion is " + row.text(VERSION) + ", and this build reads "
                        + FORMAT_VERSION + ". Use the version of Spindrift that wrote it.");
            }
        }
        requireOneDecimalMark();
        for (int index = 1; index < rows.size(); index++) {
            if (rows.get(index).number("time") <= rows.get(index - 1).number("time")) {
                throw rows.get(index)
                        .refusal("its time is not later than the one before. Sort the rows, and remove repeats.");
            }
        }
        return this;
    }

    private void requireOneDecimalMark() {
        Function<String, Stream<String>> marked = mark -> rows.stream()
                .flatMap(row -> row.cells.stream())
                .filter(NUMBER.asMatchPredicate())
                .filter(cell -> cell.contains(mark));
        Optional<String> comma = marked.apply(",").findFirst();
        if (comma.isPresent()
                && (marked.apply(".").findAny().isPresent()
                        || marked.apply(",").allMatch(THOUSANDS.asMatchPredicate()))) {
            throw rows.stream()
                    .filter(row -> row.cells.contains(comma.get()))
                    .findFirst()
                    .orElseThrow()
                    .refusal("the comma in '" + comma.get()
                            + "' may be a decimal mark or may group thousands. Use one decimal mark, and no grouping.");
        }
    }

    public boolean has(String column) {
        return columns.contains(column);
    }

    /** Each must be there, once. */
    public Table require(String... wanted) {
        for (String column : wanted) {
            if (Collections.frequency(columns, column) != 1) {
                throw new BadInputException(
                        file + " needs one column named '" + column + "'. It has " + String.join(", ", columns) + ".");
            }
        }
        return this;
    }

    public List<Row> rows() {
        return rows;
    }
}
