//! A simple view of the XML inside office documents: opening tags, closing tags and text.

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

/// Tags are named without their namespace. An empty element both opens and closes.
pub enum XmlEvent<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Calls `visit` for each event in order. `None` if the XML is malformed or cut short.
pub fn walk(xml: &[u8], mut visit: impl FnMut(XmlEvent)) -> Option<()> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0usize;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => {
                depth += 1;
                visit(XmlEvent::Open(tag.local_name().as_ref(), &tag));
            }
            Event::End(tag) => {
                depth = depth.checked_sub(1)?;
                visit(XmlEvent::Close(tag.local_name().as_ref()));
            }
            Event::Text(text) => visit(XmlEvent::Text(&text)),
            Event::GeneralRef(reference) => match reference.resolve_char_ref().ok()? {
                Some(c) => visit(XmlEvent::Text(c.encode_utf8(&mut [0; 4]))),
                None => visit(XmlEvent::Text(resolve_xml_entity(&reference)?)),
            },
            Event::Eof => return (depth == 0).then_some(()),
            _ => {}
        }
    }
}

/// The value of the attribute with this name, whatever its namespace.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes().flatten();
    attributes
        .find(|attribute| attribute.key.local_name().as_ref() == name)
        .map(|attribute| attribute.value.into_owned())
}

/// An attribute that counts repeats, which is 1 if it is missing.
pub fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|value| value.parse().ok()).unwrap_or(1)
}
