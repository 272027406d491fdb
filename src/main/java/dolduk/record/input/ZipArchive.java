package dolduk.record.input;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.WordList;
import dolduk.record.Limits;
import dolduk.record.read.Format;
import dolduk.record.read.RecordReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads the records of a zip in name order. Each is unpacked into memory when its turn comes, and nothing is written to disk. */
final class ZipArchive implements AutoCloseable {
    static final int MOST_ENTRIES = 500_000;
    static final long MOST_BYTES = 1024L * Limits.MEGABYTE;

    /** A file in the archive. Messages call it by {@code name}, which starts with the archive's own path. */
    record Member(String name, ZipEntry entry, ZipArchive archive) {
        /**
         * Unpacks the file. It reads no more than the size that the zip's directory states, since the limits were
         * checked against that size.
         */
        byte[] read() {
            RecordReader.requireSize(name, entry.getSize());
            try (InputStream in = archive.zip.getInputStream(entry)) {
                byte[] bytes = in.readNBytes((int) entry.getSize());
                CRC32 checksum = new CRC32();
                checksum.update(bytes);
                if (bytes.length < entry.getSize() || in.read() >= 0 || checksum.getValue() != entry.getCrc()) {
                    throw new ZipException(tr("it does not match its size and checksum"));
                }
                return bytes;
            } catch (IOException e) {
                throw UserError.ofIo(name, tr("cannot unpack it"), e);
            }
        }
    }

    private final ZipFile zip;
    private final Deque<Member> members = new ArrayDeque<>();

    private ZipArchive(ZipFile zip) {
        this.zip = zip;
    }

    /** Tells whether the path is a plain file that starts with a zip's signature. A file with a record's extension never counts as a zip. */
    static boolean isZip(Path path) {
        if (Format.ofName(path.toString()) != null || !Files.isRegularFile(path)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.read() == 'P' && in.read() == 'K' && in.read() < '\t';
        } catch (IOException reportedWhenRead) {
            return false;
        }
    }

    /** Opens a zip and reads only its directory, so that an archive over the limits is refused before anything is unpacked. */
    static ZipArchive open(Path path) {
        String name = path.toString();
        try {
            try {
                return open(name, new ZipFile(path.toFile(), UTF_8), false);
            } catch (ZipException | IllegalArgumentException namesAreNotUtf8) {
                return open(name, new ZipFile(path.toFile(), ISO_8859_1), true);
            }
        } catch (IOException e) {
            throw UserError.ofIo(name, tr("cannot read the zip"), e);
        } catch (IllegalArgumentException e) {
            throw new UserError(name, tr("cannot read the zip: its directory is damaged"), "");
        }
    }

    private static ZipArchive open(String name, ZipFile zip, boolean inCodePage) {
        ZipArchive archive = new ZipArchive(zip);
        try {
            archive.list(name, inCodePage);
            return archive;
        } catch (RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    private void list(String name, boolean inCodePage) {
        if (zip.size() > MOST_ENTRIES) {
            throw new UserError(
                    name,
                    tr("the zip has more than 500,000 entries, which is the limit"),
                    tr("unpack it, and name the folder"));
        }
        List<? extends ZipEntry> entries = zip.stream()
                .filter(entry -> !entry.isDirectory()
                        && InputFiles.isRecord(
                                entry.getName().substring(entry.getName().lastIndexOf('/') + 1)))
                .sorted(Comparator.comparing(ZipEntry::getName))
                .toList();
        if (entries.isEmpty()) {
            throw new UserError(
                    name,
                    tr("the zip holds no records"),
                    tr("a zip is searched for {0} files", WordList.and(Format.allEndings())));
        }
        long total = 0;
        for (ZipEntry entry : entries) {
            if (entry.getSize() < 0 || entry.getSize() > MOST_BYTES - total) {
                throw new UserError(
                        name,
                        tr("the zip's records unpack to more than 1 GB, which is the limit"),
                        tr("unpack it, and name the folder"));
            }
            total += entry.getSize();
        }
        List<String> names = entries.stream().map(ZipEntry::getName).toList();
        names = inCodePage ? decoded(names) : names;
        for (int i = 0; i < entries.size(); i++) {
            members.add(new Member(name + "/" + names.get(i), entries.get(i), this));
        }
    }

    /** Decodes file names that Windows wrote in an unknown code page. They are decoded together, because one name is too short for detecting the encoding. */
    private static List<String> decoded(List<String> names) {
        String all = String.join("\n", names);
        if (!ISO_8859_1.newEncoder().canEncode(all)) {
            return names;
        }
        List<String> decoded = List.of(Encodings.text(all.getBytes(ISO_8859_1)).split("\n", -1));
        return decoded.size() == names.size() ? decoded : names;
    }

    /** Returns the next record's file, or null after the last. */
    @Nullable
    Member next() {
        return members.poll();
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException nothingWasWritten) {
            members.clear();
        }
    }
}
