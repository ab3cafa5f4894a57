import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Rewrites a file in UTF-8, since javac refuses a byte order mark, and a bad byte even in a comment. */
class AsUtf8 {
  public static void main(String[] names) throws Exception {
    Path file = Paths.get(names[0]);
    byte[] saved = Files.readAllBytes(file);
    boolean isUtf16 = saved.length > 0 && (saved[0] & 0xff) >= 0xfe;
    CharsetDecoder decoder = Charset.forName(isUtf16 ? "UTF-16" : "UTF-8").newDecoder();
    ByteBuffer in = ByteBuffer.wrap(saved);
    CharBuffer out = CharBuffer.allocate(saved.length);
    // Each bad byte becomes a letter of its own, so that names and strings which differ still differ.
    while (decoder.decode(in, out, true).isError()) out.put((char) (0x350 + (in.get() & 0xff)));
    String text = new String(out.array(), 0, out.position());
    Files.write(file, text.replaceFirst("^\uFEFF", "").getBytes("UTF-8"));
  }
}
