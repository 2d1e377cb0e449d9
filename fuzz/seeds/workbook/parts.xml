<worksheet><dimension ref="A1:C3"/><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row><row r="2"><c r="A2" t="inlineStr"><is><t>Zoë_x0020_Example</t></is></c><c r="B2"><v>1500</v></c><c r="C2" s="1"><v>45000.5</v></c></row><row><c t="str"><f>A2</f><v>Max</v></c><c t="e"><v>#N/A</v></c><c t="b"><v>1</v></c></row></sheetData></worksheet>
<sst count="2" uniqueCount="2"><si><t>Name</t></si><si><r><t xml:space="preserve">Rat</t></r><r><t>ing &amp;</t></r></si></sst>
<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[h]:mm;yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>
<workbook><workbookPr date1904="0"/><sheets><sheet name="Players" sheetId="1" state="visible" r:id="rId1"/></sheets><definedNames><definedName name="all">Players!A1</definedName></definedNames></workbook>
<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>
<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>
