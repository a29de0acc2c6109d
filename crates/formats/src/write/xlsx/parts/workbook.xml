<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Rows" sheetId="1" r:id="rId1"/><sheet name="Concepts" sheetId="2" r:id="rId2"/></sheets>
</workbook>
