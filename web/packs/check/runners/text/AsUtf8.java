import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Rewrites a file in UTF-8, since javac refuses a byte order mark, and a bad byte even in a comment. */
class AsUtf8 {
  public static void main(String[] names) throws Exception {
    Path file = Paths.get(names[0]);
    byte[] saved = Files.readAllBytes(file);
    boolean isUtf16 = saved.length > 0 && (saved[0] & 0xff) >= 0xfe;
    String text = new String(saved, isUtf16 ? "UTF-16" : "UTF-8");
    Files.write(file, text.replaceFirst("^\uFEFF", "").getBytes("UTF-8"));
  }
}
