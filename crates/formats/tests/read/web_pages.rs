use crate::*;

pub const PAGE: &str = r#"<!DOCTYPE html><html><head><title>Kilns | Pottery Weekly</title>
<meta name="author" content="Ann"><link rel="canonical" href="https://example.org/kilns">
<script>if (a<b) document.write("<p>tracking</p>")</script></head><body class="has-sidebar">
<header><h1>Pottery Weekly</h1></header><nav>Home</nav><div class="cookie-banner">We use cookies.</div>
<div class="with-sidebar"><article><header><h1>Kilns</h1></header>
<p>A <a href="/wood">wood</a> ki<b>ln</b> is hot &amp; slow,
and it needs tending through the night.<p hidden>Draft<h2 id="social-menu">Glazes</h2>
<table><tr><td>ash<td>salt</table><div class="share">Share this</div></article>
<ul><li><a href="/a">Another story</a></ul><aside>Subscribe</aside></div><footer>© 2024</footer>"#;

#[test]
fn a_web_page_loses_its_navigation_and_banners() {
    let without_landmarks = PAGE
        .replace("article>", "div>")
        .replace("<header><h1>Kilns</h1></header>", "<h1>Kilns</h1>");
    for page in [PAGE, &without_landmarks] {
        let read = document("k.html", page);
        assert_eq!(read.title, "Kilns");
        let text = "A wood kiln is hot & slow, and it needs tending through the night.\n\nGlazes\n\nash\n\nsalt";
        assert_eq!(read.text, text);
        assert_eq!(read.url.as_deref(), Some("https://example.org/kilns"));
    }
}

#[test]
fn a_page_of_only_links_is_still_read() {
    assert_eq!(document("a.html", "<title>Index</title><a href=x>Kilns</a>").text, "Kilns");
}

#[test]
fn a_request_for_consent_goes_however_long_it_is() {
    let long = "Choose what we may store. ".repeat(9);
    for banner in [
        format!(r#"<div id="VendorCookiebotDialog"><p>{long}</p></div>"#),
        format!(r#"<section class="onetrust-pc">{long}</section>"#),
        r#"<div id="siteFooter">Pots Ltd</div><p>We use cookies to count visits.</p>"#.into(),
    ] {
        let page =
            format!("<body class=cookie-banner-open>{banner}<p>Bake the cookies slowly.</p>");
        assert_eq!(document("a.html", page).text, "Bake the cookies slowly.");
    }
}
