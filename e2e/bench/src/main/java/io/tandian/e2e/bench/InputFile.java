package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A text file that an option names. Every complaint names both. */
record InputFile(String option, Path path) {

    private static final List<String> DELIMITERS = List.of("\t", ";", ",", " ");

    /** Excel saves "Unicode text" as UTF-16 with a byte-order mark, and Chinese Excel saves CSV as GBK. */
    String text() {
        byte[] bytes = bytes();
        boolean wide = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
        return (wide ? Stream.of(UTF_16) : Stream.of(UTF_8, Charset.forName("GB18030")))
                .flatMap(charset -> decode(bytes, charset).stream())
                .findFirst()
                .orElseThrow(() -> fault("it is not text in UTF-8, UTF-16 or GBK"))
                .replaceFirst("^\uFEFF", "");
    }

    /** Rows are numbered as in a spreadsheet. Empty ones are passed over, and so are comments above the first. */
    void forEachRow(BiConsumer<Long, List<String>> action) {
        String text = text();
        CSVFormat format = formatOf(text);
        try (CSVParser rows = CSVParser.parse(text, format)) {
            boolean begun = false;
            for (CSVRecord row : rows) {
                if (!row.stream().allMatch(String::isBlank)
                        && (begun || !isComment(String.join(format.getDelimiterString(), row)))) {
                    begun = true;
                    action.accept(row.getRecordNumber(), row.toList());
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw fault("it is not valid CSV: " + e.getMessage());
        }
    }

    BenchException fault(String what) {
        return new BenchException("%s %s: %s.".formatted(option, path, what));
    }

    private byte[] bytes() {
        try {
            return Files.readAllBytes(path);
        } catch (NoSuchFileException e) {
            throw fault("there is no such file");
        } catch (IOException e) {
            throw fault("it cannot be read: " + e.getMessage());
        }
    }

    private static Optional<String> decode(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    private static CSVFormat formatOf(String text) {
        String first = text.lines()
                .filter(line -> !line.isBlank() && !isComment(line))
                .findFirst()
                .orElse("");
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(
                        DELIMITERS.stream().filter(first::contains).findFirst().orElse(","))
                .setIgnoreEmptyLines(false)
                .setTrim(true)
                .get();
    }

    /** A {@code #} before a delimiter is the heading of a column. */
    private static boolean isComment(String line) {
        return line.startsWith("#") && !line.matches("(?s)#[,;\t].*");
    }
}
